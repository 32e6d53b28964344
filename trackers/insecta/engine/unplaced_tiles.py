"""Asks about tiles still in hand when a turn ends, because players often forget to place one."""

from trackers.core.model.verdict import Phrase
from trackers.core.rules.ask import Ask, of_kind
from trackers.insecta.engine.play import InsectaPlay
from trackers.insecta.engine.tile_placement import cell_question, place_tile
from trackers.insecta.model.moves import CellChoice, GiveBackChoice
from trackers.insecta.model.vocabulary import Pile

UnplacedChoice = CellChoice | GiveBackChoice


def place_or_give_back(play: InsectaPlay) -> None:
    while not play.guessing and (pile := _next_placeable_pile(play)):
        choice = play.choose(_place_or_give_back_question(play, pile))
        if not isinstance(choice, CellChoice):
            return
        place_tile(play, pile, choice.cell)
    # After an amendment there may be nothing to give back. Accept the choice anyway.
    if isinstance(play.peek_choice(of_kind(UnplacedChoice)), GiveBackChoice):
        play.choose(_place_or_give_back_question(play, "letters"))


def _place_or_give_back_question(play: InsectaPlay, pile: Pile) -> Ask[UnplacedChoice]:
    ask_cell = cell_question(play, pile)
    facts = {"player": play.player}
    question = Phrase("unplaced_insect", facts | {"camp": pile})
    if pile == "letters":
        question = Phrase("unplaced_letter", facts)
    return Ask(
        question,
        [GiveBackChoice(), *ask_cell.answers],
        of_kind(UnplacedChoice),
        lambda choice: ask_cell.faults(choice) if isinstance(choice, CellChoice) else (),
        always_asked=True,
        places_piece=True,
    )


def _next_placeable_pile(play: InsectaPlay) -> Pile | None:
    for pile in sorted(play.me.held):
        ask = cell_question(play, pile)
        if any(not any(ask.faults(cell)) for cell in ask.answers):
            return pile
    return None
