"""The opening state, and the moves that belong to no phase of a turn."""

from collections.abc import Mapping

from trackers.core.game import Options
from trackers.core.model.state import Reason
from trackers.core.model.verdict import Fix, breach
from trackers.guardians.engine.play import SET_UP, GuardiansPlay
from trackers.guardians.model.board import LANDS, side_of
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.moves import Concede, Mulligan, SetUp, SpendStones
from trackers.guardians.model.state import Box, GuardiansState, Player

OPENING_HAND = 12


class GuardiansOptions(Options):
    """`box` is the box of an earlier game's state."""

    box: Box | None = None


def opening_state(names: Mapping[str, str], options: GuardiansOptions) -> GuardiansState:
    return GuardiansState(
        players={seat: Player(name=name) for seat, name in names.items()},
        control={land: side_of(land) for land in LANDS},
        box=options.box or Box(),
    )


def set_up(play: GuardiansPlay, move: SetUp) -> None:
    if play.me.guardian and play.me.stronghold:
        play.refuse(Rule.ALREADY_SET_UP, player=play.player)
    play.ensure_guardian(play.player, move.guardian)
    play.ensure_stronghold(play.player, move.stronghold)
    _set_deck_size(play, move)


def name_guardian(play: GuardiansPlay, move: SetUp) -> None:
    """Set up a table of counters, which needs the Guardian but not the Strongholds."""
    if play.me.guardian:
        play.refuse(Rule.GUARDIAN_NAMED, player=play.player, card=play.me.guardian)
    play.ensure_guardian(play.player, move.guardian)
    if move.stronghold:
        play.ensure_stronghold(play.player, move.stronghold)
    _set_deck_size(play, move)


def _set_deck_size(play: GuardiansPlay, move: SetUp) -> None:
    if move.deck is not None:
        play.set_own("deck", move.deck - OPENING_HAND, SET_UP)


def mulligan(play: GuardiansPlay, move: Mulligan) -> None:
    if play.me.took_mulligan:
        fix = Fix(play.own("took_mulligan"), False)
        play.report(breach(Rule.MULLIGAN_TAKEN, fix, player=play.player))
    # A mulligan is only for an opening hand with no Shield.
    if play.state.turn > 1 or play.state.phase not in ("setup", "organise") or play.me.stacks:
        play.report(breach(Rule.MULLIGAN_TOO_LATE))
    play.spend(play.player, 1, Reason("mulligan"))
    play.set_own("took_mulligan", True, Reason("mulligan"))


def spend_stones(play: GuardiansPlay, move: SpendStones) -> None:
    play.spend(play.player, move.count, Reason("spent"))


def concede(play: GuardiansPlay, move: Concede) -> None:
    play.set_own("conceded", True, Reason("conceded"))
