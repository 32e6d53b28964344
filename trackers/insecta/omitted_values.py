"""The keys that Insecta's breaches rest on, for partial checks."""

from collections.abc import Iterator
from typing import Any, ClassVar

from trackers.core.model.moves import Move
from trackers.core.model.shapes import Json
from trackers.core.model.verdict import Breach, CoreRule, Verdict
from trackers.core.rules.omitted_values import OmittedValues, RestsOn
from trackers.insecta.model.box import Actions
from trackers.insecta.model.breaches import Rule
from trackers.insecta.model.moves import InsectaMove, ScoreLetter, TakeSpace
from trackers.insecta.model.state import InsectaState
from trackers.insecta.model.vocabulary import CAMPS, RESEARCHERS


class InsectaOmittedValues(OmittedValues):
    absent_unless_given = ("players.*.done",)
    rests_on: ClassVar[RestsOn] = {
        "": (Rule.BLUE_SEAL_DRAWS, Rule.TOO_FEW_SPACES),
        "players.{player}.researcher": (Rule.RESEARCHER_CHOSEN, Rule.RESEARCHER_TAKEN,
                                        Rule.NO_RESEARCHER),
        "players.{player}.space": (Rule.SPACE_TAKEN, Rule.SECOND_SPACE, Rule.SPACE_FIRST),
        "round season_tiles": (Rule.NO_SUCH_SPACE, Rule.WRONG_FACE),
        "players.{me}.camp": (Rule.NO_PAWN, Rule.ALREADY_THERE, Rule.NO_ARROW,
                              Rule.AGAINST_THE_ARROW, Rule.STACK_EMPTY),
        "players.{me}.held": (Rule.TILE_NOT_HELD,),
        "players.{me}.collection": (
            Rule.NO_LETTER_THERE, Rule.LETTER_SCORED, Rule.CELL_TAKEN, Rule.BESIDE_OWN_KIND,
            Rule.OFF_CHECKERBOARD, Rule.NO_CONTACT, Rule.NO_SIDE_CONTACT, Rule.OUTSIDE_FRAME,
            Rule.NO_ROOM,
        ),
        "players.{me}.medals ladders": (Rule.BELOW_LADDER, Rule.NOT_HIGHER),
        "players.{me}.fragments": (Rule.FRAGMENTS_OUT_OF_ORDER,),
    }  # fmt: skip

    def keys_behind(
        self, breach: Breach, move: Move, state: InsectaState, verdict: Verdict[Any]
    ) -> Iterator[str]:
        yield from super().keys_behind(breach, move, state, verdict)
        # The next player's space ends a turn that has a space and nothing left to do.
        if breach.code == CoreRule.OUT_OF_TURN and isinstance(move, TakeSpace):
            active = state.players[seat := breach.facts["player"]]
            if not active.held and active.actions == Actions():
                yield "players.*.last_space" if active.space else f"players.{seat}.space"

    def stand_in(self, breach: Breach, move: InsectaMove, state: InsectaState) -> Json:
        me = f"players.{move.player}"
        match breach.code:
            case Rule.NO_RESEARCHER:
                return {f"{me}.researcher": RESEARCHERS[0]}
            case Rule.NO_PAWN:
                return {f"{me}.camp": max(CAMPS, key=state.stacks.__getitem__)}
            case Rule.NO_LETTER_THERE if isinstance(move, ScoreLetter):
                return {f"{me}.collection.{move.cell}": {"kind": "letter"}}
        return super().stand_in(breach, move, state)
