"""What a partial position of Insecta may have left out."""

from collections.abc import Iterator

from trackers.core.model.verdict import Breach
from trackers.core.rules.omitted_values import OmittedValues, Supposition
from trackers.insecta.model.breaches import Rule
from trackers.insecta.model.moves import InsectaMove, ScoreLetter
from trackers.insecta.model.state import InsectaState

CONTACT_RULES = Rule.NO_CONTACT, Rule.NO_SIDE_CONTACT, Rule.OFF_CHECKERBOARD


class InsectaOmittedValues(OmittedValues):
    absent_unless_given = ("players.*.done",)
    for_want_of = dict.fromkeys(CONTACT_RULES, "players.{player}.collection")

    def pieces(
        self, state: InsectaState, move: InsectaMove, breach: Breach
    ) -> Iterator[Supposition]:
        if isinstance(move, ScoreLetter):
            yield {f"players.{move.player}.collection.{move.cell}": {"kind": "letter"}}
