"""A tile still in hand when its turn ends. It is more often forgotten than unwanted."""

from trackers.core.model.verdict import Phrase
from trackers.core.rules.ask import Pick, of_kind
from trackers.insecta.engine.play import InsectaPlay
from trackers.insecta.engine.tile_placement import cell_for, lay
from trackers.insecta.model.moves import CellChoice, GiveBackChoice
from trackers.insecta.model.vocabulary import Pile

Fate = CellChoice | GiveBackChoice


def place_or_give_back(play: InsectaPlay) -> None:
    while not play.guessing and (pile := _next_that_fits(play)):
        choice = play.choose(_fate_of(play, pile))
        if not isinstance(choice, CellChoice):
            return
        lay(play, pile, choice.cell)
    # After an amendment there may be nothing left to give back, which does no harm.
    if isinstance(play.peek_choice(of_kind(Fate)), GiveBackChoice):
        play.choose(_fate_of(play, "letters"))


def _fate_of(play: InsectaPlay, pile: Pile) -> Pick[Fate]:
    """A tile that fits is never given back unasked."""
    cells = cell_for(play, pile)
    whose = {"player": play.player}
    question = (
        Phrase("unplaced_letter", whose)
        if pile == "letters"
        else Phrase("unplaced_insect", whose | {"camp": pile})
    )
    return Pick(
        question,
        [GiveBackChoice(), *cells.candidates()],
        of_kind(Fate),
        lambda choice: cells.faults(choice) if isinstance(choice, CellChoice) else (),
        always_asked=True,
        places_piece=True,
    )


def _next_that_fits(play: InsectaPlay) -> Pile | None:
    for pile in sorted(play.me.held):
        ask = cell_for(play, pile)
        if any(not any(ask.faults(cell)) for cell in ask.candidates()):
            return pile
    return None
