"""Summaries of Mars moves. An expansion needs only sentences for its own moves."""

from collections.abc import Sequence
from typing import Any

from trackers.core.text.summary import Summariser, capitalised
from trackers.mars.model.choices import MarsChoice
from trackers.mars.model.moves import MarsMove
from trackers.mars.model.state import UNLISTED_PREFIX, MarsState, PlayedCard, Tile

# These sentences need a capital, since terms are in lower case.
_START_WITH_A_TERM = "stock", "production", "tiles", "claims"


class MarsSummariser(Summariser[MarsState]):
    def format_move(self, move: MarsMove) -> str:
        played = self._format_choices("played", move.choices)
        what = " → ".join([super().format_move(move), *played])
        details = " · ".join(self._format_choices("detail", move.choices))
        return self.fill("summary.with_details", what=what, details=details) if details else what

    def format_edit(self, path: Sequence[str], value: Any) -> str | None:
        if isinstance(value, Tile):
            facts = {"tile": value.kind, "space": path[1]}
            what: str | None = self.translate("placed.tiles.$space", facts)
        elif isinstance(value, PlayedCard) and value.face:
            what = self.fill("placed.cards.$card", card=value.face.name)
        elif value is None and path[0] in ("chosen_milestones", "chosen_awards"):
            what = f"{self.label(path)} → {self.fill('summary.of_the_map')}"
        else:
            what = super().format_edit(path, value)
        return what and (capitalised(what) if path[0] in _START_WITH_A_TERM else what)

    def label(self, path: Sequence[str]) -> str | None:
        label = super().label(path)
        return label and (capitalised(label) if path[0] in _START_WITH_A_TERM else label)

    def term(self, section: str, id: str) -> str:
        if id.startswith(UNLISTED_PREFIX):
            return self.card_name(id) or self.fill("summary.unlisted")
        return super().term(section, id)

    def _format_choices(self, section: str, choices: tuple[MarsChoice, ...]) -> list[str]:
        return [
            self.translate(code, vars(choice))
            for choice in choices
            if (code := f"{section}.{choice.kind}") in self.lexicon.words
            and _is_worth_showing(choice)
        ]


def _is_worth_showing(choice: MarsChoice) -> bool:
    """False for an amount of 0, and for taking from the solo game's neutral player."""
    facts = vars(choice)
    return "amount" not in facts or (facts["amount"] > 0 and facts.get("player") != "neutral")
