"""Playing a card, on a turn or in defence: finding its face and paying its cost."""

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
from trackers.godzilla.model.vocabulary import MAX_AWAKENING, Use

Check = Callable[[Face], Iterable[Breach]]

AWAKENING_LEVELS = range(MAX_AWAKENING + 1)
# Defence comes last, because its check depends on the other values.
FACE_VALUES: dict[str, Sequence[Any]] = {
    "cost": range(10),
    "move": range(10),
    "attack": range(10),
    "range": range(10),
    "momentum": (False, True),
    "enhancement": (False, True),
    "head": (False, True),
    "defence": range(10),
}
# The values that only this use of a card needs.
VALUES_BY_USE: dict[Use, tuple[str, ...]] = {
    "turn": ("move", "attack", "range", "momentum", "enhancement", "barrage"),
    "defence": ("defence",),
}


def pay_for_card(
    play: GodzillaPlay,
    card: str,
    sent_face: Face | None,
    use: Use,
    check_use: Check,
    cost_rule: Rule | None = Rule.NOT_ENOUGH_ENERGY,
) -> Face:
    """Takes a card from the hand and pays for it. `check_use` checks that it suits this use.

    `cost_rule` is the breach for too little energy. If it is None, the card is free.
    """
    checks: dict[str, Check] = {
        "cost": partial(_cost_breaches, play, cost_rule),
        "range": _range_breaches,
        "defence": check_use,
    }
    card_piles.take_from_hand(play, Reason("card", card))
    face = play.state.box.cards.get(card) or sent_face or _ask_face(play, NAMED_CARDS[card], checks)
    lacks_values = face.read_for not in (None, use)
    # Save the card first, so that questions about it can show its name.
    play.set(f"box.cards.{card}", face, BOX)
    face = _complete_face(play, card, face, use)
    play.set(f"box.cards.{card}", face, BOX)
    if face.kaiju != play.me.kaiju:
        play.report(breach(Rule.NOT_YOUR_CARD, kaiju=face.kaiju))
    # An unanswered value is only a guess, so it must not cause a breach.
    active_checks = [checks["cost"]] if play.guessing and lacks_values else checks.values()
    play.report(*(problem for check in active_checks for problem in check(face)))
    if cost_rule:
        play.shift(play.own("energy"), -face.cost, Reason("card", card))
    return face


def add_to_resolving(play: GodzillaPlay, card: Resolving) -> None:
    play.set("resolving", (*play.state.resolving, card), Reason("card", card.card))


def current_awakening(play: GodzillaPlay) -> int:
    level = play.state.awakening
    if level is None or is_given(play, "box.awakening_start"):
        question = Phrase("awakening_start")
        start = printed_value(play, "box.awakening_start", question, AWAKENING_LEVELS)
        level = start if level is None else level
        play.set("awakening", level, BOX)
    return level


def apply_head_icon(play: GodzillaPlay, card: str, face: Face) -> None:
    if face.head and play.me.kaiju == "king_ghidorah":
        play.set("awakening", min(current_awakening(play) + 1, MAX_AWAKENING), Reason("card", card))


def _ask_face(play: GodzillaPlay, card: NamedCard, checks: Mapping[str, Check]) -> Face:
    """Asks value by value, for a client that sent no face. Other effects must be declared."""
    known = {key: value for key in FACE_VALUES if (value := getattr(card, key, None)) is not None}
    face = Face(name=card.name, kaiju=card.kaiju, cost=0, **known)
    for name, values in FACE_VALUES.items():
        is_unused = {"range": not face.attack, "head": face.kaiju != "king_ghidorah"}.get(name)
        if name not in known and not is_unused:
            check_value = partial(_check_with_value, face, name, checks.get(name, lambda _: ()))
            question = Phrase(f"printed_{name}", {"card": card.id})
            face = replace(face, **{name: ask_value(play, name, question, values, check_value)})
    return face


def _complete_face(play: GodzillaPlay, card: str, face: Face, use: Use) -> Face:
    """Asks for the values that this use needs, if the box has only those for the other use.

    A replayed move may give values that the box already has. The box's values win.
    """
    lacks_values = face.read_for not in (None, use)
    for name in VALUES_BY_USE[use]:
        is_unused = {"range": not face.attack, "barrage": face.kaiju != "king_ghidorah"}.get(name)
        if is_given(play, f"face.{name}") or (lacks_values and not is_unused):
            question = Phrase(f"printed_{name}", {"card": card})
            value = ask_value(play, f"face.{name}", question, FACE_VALUES.get(name, (False, True)))
            face = replace(face, **{name: value}) if lacks_values else face
    return replace(face, read_for=None) if lacks_values else face


def _check_with_value(face: Face, name: str, check: Check, value: Any) -> Iterable[Breach]:
    return check(replace(face, **{name: value}))


def _cost_breaches(play: GodzillaPlay, rule: Rule | None, face: Face) -> Iterator[Breach]:
    if rule and face.cost > play.me.energy:
        fix = Fix(play.own("energy"), face.cost)
        yield breach(rule, fix, needs=face.cost, has=play.me.energy)


def _range_breaches(face: Face) -> Iterator[Breach]:
    if face.kaiju == "mothra" and face.attack and not face.range:
        yield breach(Rule.MOTHRA_NEEDS_RANGE)
