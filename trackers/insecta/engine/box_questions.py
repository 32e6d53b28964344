"""Asking for printed rewards, and for which season tile or ladder was drawn."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count
from typing import Any

from trackers.core.model.shapes import hints_of
from trackers.core.model.state import value_at
from trackers.core.model.verdict import Breach, Phrase, Span, breach
from trackers.core.rules.ask import Ask, of_kind
from trackers.core.rules.values import BOX
from trackers.insecta.engine.play import InsectaPlay
from trackers.insecta.model.box import Grant
from trackers.insecta.model.breaches import Rule
from trackers.insecta.model.moves import DrawnChoice, GrantChoice
from trackers.insecta.model.vocabulary import ACTIONS

ICONS: tuple[str, ...] = ACTIONS
BONUSES = ("points", "fragments", *ACTIONS)
# The largest count in a listed answer. A larger count is also accepted.
MAX_LISTED_COUNT = 4


def ask_grant(play: InsectaPlay, subject: str, question: Phrase, gains: Sequence[str]) -> Grant:
    one: Any = 1
    answers = {GrantChoice(subject=subject, **{gain: one}): gain for gain in gains}
    ask = Ask(
        question,
        answers,
        of_kind(GrantChoice, subject=subject),
        label=lambda choice: Phrase("gain", {"action": answers[choice]}),
        span=lambda choice: Span(answers[choice], 1, MAX_LISTED_COUNT),
    )
    choice = play.choose(ask)
    if choice is None or play.guessing:
        return Grant()
    return Grant(**{name: getattr(choice, name) for name in hints_of(Grant)})


def printed_grant(play: InsectaPlay, key: str, question: Phrase, gains: Sequence[str]) -> Grant:
    """Like `printed_value`, for the reward at a key of the box."""
    grant: Grant | None = value_at(play.state, key)
    if grant is None or play.peek_choice(of_kind(GrantChoice, subject=key)):
        grant = ask_grant(play, key, question, gains)
        play.set(key, grant, BOX)
    return grant


def drawn_tile_key(
    play: InsectaPlay,
    key: str,
    question: Phrase,
    id_prefix: str,
    empty_tile: object,
    is_listed: Callable[[str], bool] = lambda _: True,
    check: Callable[[str], Iterable[Breach]] = lambda _: (),
) -> str:
    """Returns the box's key for the tile drawn at `key`, such as `ladders.1`.

    A new tile is saved as `empty_tile`, with an id that starts with `id_prefix`.
    """
    group, slot = key.split(".")
    box_tiles = getattr(play.state.box, group)
    in_play = getattr(play.state, group)
    other_tiles = [tile for other_slot, tile in in_play.items() if other_slot != slot]

    def check_choice(choice: DrawnChoice) -> Iterator[Breach]:
        if choice.id in other_tiles:
            yield breach(Rule.ALREADY_IN_PLAY)
        yield from check(choice.id)

    drawn_id = in_play.get(slot)
    if drawn_id is None or play.peek_choice(of_kind(DrawnChoice)):
        known_ids = sorted(id for id in box_tiles if is_listed(id) and id not in other_tiles)
        taken = *box_tiles, *other_tiles
        new_id = next(id for n in count(1) if (id := f"{id_prefix}_{n}") not in taken)
        answers = {
            DrawnChoice(id=tile): Phrase("known_tile", {"number": number})
            for number, tile in enumerate(known_ids, 1)
        } | {DrawnChoice(id=new_id): Phrase("new_tile")}
        ask = Ask(
            question,
            answers,
            of_kind(DrawnChoice),
            check_choice,
            label=answers.__getitem__,
            always_asked=bool(known_ids),
        )
        choice = play.choose(ask)
        drawn_id = choice.id if choice else new_id
        play.set(key, drawn_id, BOX)
    if drawn_id not in box_tiles:
        play.set(f"box.{group}.{drawn_id}", empty_tile, BOX)
    return f"box.{group}.{drawn_id}"
