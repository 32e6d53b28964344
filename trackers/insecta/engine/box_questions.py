"""Asking for the printed things that are more than one plain value."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count
from typing import Any

from trackers.core.model.shapes import hints_of
from trackers.core.model.state import value_at
from trackers.core.model.verdict import Breach, Phrase, Span, breach
from trackers.core.rules.ask import Pick, of_kind
from trackers.core.rules.values import BOX
from trackers.insecta.engine.play import InsectaPlay
from trackers.insecta.model.box import Grant
from trackers.insecta.model.breaches import Rule
from trackers.insecta.model.moves import DrawnChoice, GrantChoice
from trackers.insecta.model.vocabulary import ACTIONS

ICONS: tuple[str, ...] = ACTIONS
BONUSES = ("points", "fragments", *ACTIONS)
# Only how far a listed answer's range goes. A larger count is accepted too.
MOST_LISTED = 4


def ask_grant(play: InsectaPlay, subject: str, question: Phrase, gains: Sequence[str]) -> Grant:
    one: Any = 1
    answers = {GrantChoice(subject=subject, **{gain: one}): gain for gain in gains}
    ask = Pick(
        question,
        answers,
        of_kind(GrantChoice, subject=subject),
        labels=lambda choice: Phrase("gain", {"action": answers[choice]}),
        spans=lambda choice: Span(answers[choice], 1, MOST_LISTED),
    )
    choice = play.choose(ask)
    if choice is None or play.guessing:
        return Grant()
    return Grant(**{name: getattr(choice, name) for name in hints_of(Grant)})


def printed_grant(play: InsectaPlay, key: str, question: Phrase, gains: Sequence[str]) -> Grant:
    """As `printed_value`, for the icons under a key of the box."""
    grant: Grant | None = value_at(play.state, key)
    if grant is None or play.peek_choice(of_kind(GrantChoice, subject=key)):
        grant = ask_grant(play, key, question, gains)
        play.set(key, grant, BOX)
    return grant


def drawn_tile(
    play: InsectaPlay,
    key: str,
    question: Phrase,
    stem: str,
    blank: object,
    suits: Callable[[str], bool] = lambda _: True,
    objections: Callable[[str], Iterable[Breach]] = lambda _: (),
) -> str:
    """The box's key for the tile drawn at a key, such as `ladders.1`.

    A tile that the box has not met is named after `stem`, and starts as `blank`.
    """
    group, place = key.split(".")
    shelf = getattr(play.state.box, group)
    in_play = getattr(play.state, group)
    elsewhere = [tile for at, tile in in_play.items() if at != place]

    def faults(choice: DrawnChoice) -> Iterator[Breach]:
        if choice.id in elsewhere:
            yield breach(Rule.ALREADY_IN_PLAY)
        yield from objections(choice.id)

    drawn = in_play.get(place)
    if drawn is None or play.peek_choice(of_kind(DrawnChoice)):
        known = sorted(tile for tile in shelf if suits(tile) and tile not in elsewhere)
        new = next(id for n in count(1) if (id := f"{stem}_{n}") not in (*shelf, *elsewhere))
        answers = {
            DrawnChoice(id=tile): Phrase("known_tile", {"number": number})
            for number, tile in enumerate(known, 1)
        } | {DrawnChoice(id=new): Phrase("new_tile")}
        ask = Pick(
            question,
            answers,
            of_kind(DrawnChoice),
            faults,
            labels=answers.__getitem__,
            always_asked=bool(known),
        )
        choice = play.choose(ask)
        drawn = choice.id if choice else new
        play.set(key, drawn, BOX)
    if drawn not in shelf:
        play.set(f"box.{group}.{drawn}", blank, BOX)
    return f"box.{group}.{drawn}"
