"""A tile still in hand when its turn ends. It is more often forgotten than unwanted."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from trackers.core.ask import Ask
from trackers.core.moves import Choice
from trackers.core.verdict import Breach, Phrase
from trackers.insecta.engine.collection import AskCell, cell_for, lay
from trackers.insecta.engine.play import InsectaPlay
from trackers.insecta.model.moves import CellChoice, GiveBackChoice
from trackers.insecta.model.vocabulary import Pile

Fate = CellChoice | GiveBackChoice


def place_or_give_back(play: InsectaPlay) -> None:
    while not play.guessing and (pile := _next_that_fits(play)):
        choice = play.choose(AskFate(pile, cell_for(play, pile)))
        if not isinstance(choice, CellChoice):
            return
        lay(play, pile, choice.cell)
    # After an amendment there may be nothing left to give back, which does no harm.
    if isinstance(play.next_given(_is_fate), GiveBackChoice):
        play.choose(AskFate("letters", cell_for(play, "letters")))


@dataclass(frozen=True)
class AskFate(Ask[Fate]):
    places_piece = True
    pile: Pile
    cell: AskCell

    def prompt(self) -> Phrase:
        if self.pile == "letters":
            return Phrase("unplaced_letter")
        return Phrase("unplaced_insect", {"camp": self.pile})

    def fits(self, choice: Choice) -> bool:
        return _is_fate(choice)

    def candidates(self) -> list[Fate]:
        return [GiveBackChoice(), *self.cell.candidates()]

    def faults(self, choice: Fate) -> Iterable[Breach]:
        return self.cell.faults(choice) if isinstance(choice, CellChoice) else ()

    def obvious(self, legal: Sequence[Fate]) -> None:
        """A tile that fits is never given back unasked."""


def _is_fate(choice: Choice) -> bool:
    return isinstance(choice, Fate)


def _next_that_fits(play: InsectaPlay) -> Pile | None:
    for pile in sorted(play.me.held):
        ask = cell_for(play, pile)
        if any(not any(ask.faults(cell)) for cell in ask.candidates()):
            return pile
    return None
