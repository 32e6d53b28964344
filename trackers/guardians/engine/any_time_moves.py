"""The moves that belong to no phase of a turn."""

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Fix, breach
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.moves import Concede, Mulligan, SpendStones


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
