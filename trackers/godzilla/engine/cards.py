"""What playing a card takes, on a turn or in defence: its face, its cost and a card in hand."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Fix, Phrase, breach
from trackers.core.rules.values import BOX, ask_value, is_given, printed_value
from trackers.godzilla.engine import card_piles
from trackers.godzilla.engine.play import GodzillaPlay
from trackers.godzilla.model.box import Face
from trackers.godzilla.model.breaches import Rule
from trackers.godzilla.model.named_cards import NAMED_CARDS, NamedCard
from trackers.godzilla.model.state import Resolving
from trackers.godzilla.model.vocabulary import FULLY_AWAKE, Use

Check = Callable[[Face], Iterable[Breach]]

LEVELS = range(FULLY_AWAKE + 1)
# Defence comes last, because whether it suits the move depends on all the rest.
ASKED: dict[str, Sequence[Any]] = {
    "cost": range(10),
    "move": range(10),
    "attack": range(10),
    "range": range(10),
    "momentum": (False, True),
    "enhancement": (False, True),
    "head": (False, True),
    "defence": range(10),
}
# What one use of a card needs and the other does not.
NEEDED: dict[Use, tuple[str, ...]] = {
    "turn": ("move", "attack", "range", "momentum", "enhancement", "barrage"),
    "defence": ("defence",),
}


def put_down(
    play: GodzillaPlay,
    card: str,
    given: Face | None,
    use: Use,
    suits: Check,
    cost_rule: Rule | None = Rule.NOT_ENOUGH_ENERGY,
) -> Face:
    """Takes a card from the hand and pays for it. `suits` says if it can be played this way.

    `cost_rule` is what a player who cannot pay breaks. With none, the card is free.
    """
    checks: dict[str, Check] = {
        "cost": partial(_cost_faults, play, cost_rule),
        "range": _range_faults,
        "defence": suits,
    }
    card_piles.take_from_hand(play, Reason("card", card))
    face = play.state.box.cards.get(card) or given or _ask_face(play, NAMED_CARDS[card], checks)
    is_unread = face.read_for not in (None, use)
    # The card goes into the box first, so that a question about it can give its name.
    play.set(f"box.cards.{card}", face, BOX)
    face = _read_on(play, card, face, use)
    play.set(f"box.cards.{card}", face, BOX)
    if face.kaiju != play.me.kaiju:
        play.report(breach(Rule.NOT_YOUR_CARD, kaiju=face.kaiju))
    # A value that is still being asked for is only a guess, and so no ground for a breach.
    binding = [checks["cost"]] if play.guessing and is_unread else checks.values()
    play.report(*(fault for check in binding for fault in check(face)))
    if cost_rule:
        play.shift(play.own("energy"), -face.cost, Reason("card", card))
    return face


def leave_on_table(play: GodzillaPlay, card: Resolving) -> None:
    play.set("resolving", (*play.state.resolving, card), Reason("card", card.card))


def awakening(play: GodzillaPlay) -> int:
    level = play.state.awakening
    if level is None or is_given(play, "box.awakening_start"):
        start = printed_value(play, "box.awakening_start", Phrase("awakening_start"), LEVELS)
        level = start if level is None else level
        play.set("awakening", level, BOX)
    return level


def count_head(play: GodzillaPlay, card: str, face: Face) -> None:
    if face.head and play.me.kaiju == "king_ghidorah":
        play.set("awakening", min(awakening(play) + 1, FULLY_AWAKE), Reason("card", card))


def _ask_face(play: GodzillaPlay, card: NamedCard, checks: Mapping[str, Check]) -> Face:
    """For a client that has no form for a face. The card's other effects are then declared."""
    known = {name: value for name in ASKED if (value := getattr(card, name, None)) is not None}
    face = Face(name=card.name, kaiju=card.kaiju, cost=0, **known)
    for name, values in ASKED.items():
        is_moot = {"range": not face.attack, "head": face.kaiju != "king_ghidorah"}.get(name)
        if name not in known and not is_moot:
            objections = partial(_faults_with, face, name, checks.get(name, lambda _: ()))
            question = Phrase(f"printed_{name}", {"card": card.id})
            face = replace(face, **{name: ask_value(play, name, question, values, objections)})
    return face


def _read_on(play: GodzillaPlay, card: str, face: Face, use: Use) -> Face:
    """Asks for what this use needs, if the card has been read only for the other.

    A replayed move may give values that the box has by then, and the box's count.
    """
    is_unread = face.read_for not in (None, use)
    for name in NEEDED[use]:
        is_moot = {"range": not face.attack, "barrage": face.kaiju != "king_ghidorah"}.get(name)
        if is_given(play, f"face.{name}") or (is_unread and not is_moot):
            question = Phrase(f"printed_{name}", {"card": card})
            value = ask_value(play, f"face.{name}", question, ASKED.get(name, (False, True)))
            face = replace(face, **{name: value}) if is_unread else face
    return replace(face, read_for=None) if is_unread else face


def _faults_with(face: Face, name: str, check: Check, value: Any) -> Iterable[Breach]:
    return check(replace(face, **{name: value}))


def _cost_faults(play: GodzillaPlay, rule: Rule | None, face: Face) -> Iterator[Breach]:
    if rule and face.cost > play.me.energy:
        fix = Fix(play.own("energy"), face.cost)
        yield breach(rule, fix, needs=face.cost, has=play.me.energy)


def _range_faults(face: Face) -> Iterator[Breach]:
    if face.kaiju == "mothra" and face.attack and not face.range:
        yield breach(Rule.MOTHRA_NEEDS_RANGE)
