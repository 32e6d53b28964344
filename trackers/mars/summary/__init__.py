"""Mars's moves in words. A box needs no code for its own: only sentences, in its `words`."""

from typing import Any

from trackers.core.summary import Summariser, capitalised
from trackers.mars.model.choices import MarsChoice
from trackers.mars.model.moves import MarsMove
from trackers.mars.model.state import UNLISTED_PREFIX, MarsState, PlayedCard, Tile

# Their sentences begin with a term, and terms are in lower case.
_OF_TERMS = "stock", "production", "tiles", "claims"


class MarsSummariser(Summariser[MarsState]):
    def deed(self, move: MarsMove) -> str:
        what = " → ".join([super().deed(move), *self._told("played", move.choices)])
        details = " · ".join(self._told("detail", move.choices))
        return self.fill("summary.with_details", what=what, details=details) if details else what

    def edit(self, path: list[str], value: Any) -> str | None:
        if isinstance(value, Tile):
            what: str | None = self.say(
                "placed.tiles.$space", {"tile": value.kind, "space": path[1]}
            )
        elif isinstance(value, PlayedCard) and value.face:
            what = self.fill("placed.cards.$card", card=value.face.name)
        elif value is None and path[0] in ("chosen_milestones", "chosen_awards"):
            what = f"{self.label(path)} → {self.fill('summary.of_the_map')}"
        else:
            what = super().edit(path, value)
        return what and (capitalised(what) if path[0] in _OF_TERMS else what)

    def label(self, path: list[str]) -> str | None:
        label = super().label(path)
        return label and (capitalised(label) if path[0] in _OF_TERMS else label)

    def term(self, section: str, id: str) -> str:
        if id.startswith(UNLISTED_PREFIX):
            return self.card_name(id) or self.fill("summary.unlisted")
        return super().term(section, id)

    def _told(self, section: str, choices: tuple[MarsChoice, ...]) -> list[str]:
        return [
            self.say(code, vars(choice))
            for choice in choices
            if (code := f"{section}.{choice.kind}") in self.lexicon.words and _is_news(choice)
        ]


def _is_news(choice: MarsChoice) -> bool:
    """Taking nothing is not, and nor is taking from the solo game's neutral player."""
    facts = vars(choice)
    return "amount" not in facts or (facts["amount"] > 0 and facts.get("player") != "neutral")
