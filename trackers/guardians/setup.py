"""The opening state, and choosing a Guardian and Strongholds."""

from collections.abc import Mapping

from trackers.core.game import Options
from trackers.guardians.engine.play import SET_UP, GuardiansPlay
from trackers.guardians.model.board import LANDS, side_of
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.moves import SetUp
from trackers.guardians.model.state import Box, GuardiansState, Player

OPENING_HAND = 12


class GuardiansOptions(Options):
    """`box` has the printed values from an earlier game's state."""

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
