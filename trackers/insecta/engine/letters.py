"""Taking letters, and scoring them."""

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Fix, Phrase, breach
from trackers.core.rules.values import ask_value
from trackers.insecta.engine.play import InsectaPlay
from trackers.insecta.model.breaches import Rule
from trackers.insecta.model.moves import ScoreLetter, TakeLetter

LETTER_POINTS = range(24)
TAKEN = Reason("take_letter")
DECLARED = Reason("declared_letter")


def take_letter(play: InsectaPlay, move: TakeLetter) -> None:
    """A blue seal keeps one letter, so we need not ask how many were drawn."""
    play.spend_action("red_seal" if move.seal == "red" else "blue_seal")
    if move.source == "deck":
        _draw(play)
    else:
        if move.seal == "blue":
            play.report(breach(Rule.BLUE_SEAL_DRAWS))
        _take_from_display(play)
    play.shift_held("letters", 1, TAKEN)


def score_letter(play: InsectaPlay, move: ScoreLetter) -> None:
    letter = play.me.collection.get(move.cell)
    if letter is None or letter.kind != "letter":
        play.refuse(Rule.NO_LETTER_THERE)
    if letter.points is not None:
        play.report(breach(Rule.LETTER_SCORED))
    points = ask_value(play, "points", Phrase("letter_points"), LETTER_POINTS)
    play.set_own(f"collection.{move.cell}.points", points, DECLARED)
    play.shift(play.own("track"), points, DECLARED)


def _draw(play: InsectaPlay) -> None:
    if play.state.deck == 0:
        play.report(breach(Rule.DECK_EMPTY, Fix("deck", 1)))
    play.shift_pile("letters", -1, TAKEN)


def _take_from_display(play: InsectaPlay) -> None:
    if not play.state.display:
        play.report(breach(Rule.DISPLAY_EMPTY, Fix("display", 1)))
    if play.state.deck == 0:
        play.shift("display", -1, TAKEN)
    else:
        _draw(play)
        play.show("refill")
