"""Finding a card: as the group typed it, or else as the catalogue has it."""

from collections.abc import Iterable
from dataclasses import replace

from trackers.core.model.name_matching import Unknown
from trackers.core.model.shapes import Malformed
from trackers.core.rules.corrections import Edit
from trackers.guardians.cards import PRINTED, STRONGHOLD_SETS, TEXTS
from trackers.guardians.cards.declare import POSITIONS
from trackers.guardians.model.card import Card, Kind
from trackers.guardians.model.state import Box
from trackers.guardians.parts.abilities import Text
from trackers.guardians.parts.typed_abilities import parts_of

# How the app's ids for typed cards start. The rest is random, and means nothing to a player.
TYPED_IN_THE_APP = "own_"
FACE_DOWN = "face_down"
# Terrain that gives no bonus, so that it does not matter which card it is.
FEATURELESS = {
    FACE_DOWN: Card(name="Face-down", kind="terrain", has_text=False),
    "shield_terrain": Card(name="Shield / Terrain", kind="terrain", has_text=False),
}
KNOWN = PRINTED | FEATURELESS
NO_TEXT = Text()


def find(box: Box, id: str) -> Card | None:
    return box.cards.get(id) or KNOWN.get(id)


def card_of(box: Box, id: str) -> Card:
    typed, listed = box.cards.get(id), KNOWN.get(id)
    if typed and listed:
        return replace(
            typed, size=typed.size or listed.size, classes=typed.classes or listed.classes
        )
    return typed or KNOWN[id]


def text_of(box: Box, id: str) -> Text:
    typed = box.cards[id].abilities if id in box.cards else None
    if typed is None:
        return TEXTS.get(id, NO_TEXT)
    like = TEXTS.get(typed.like or "", NO_TEXT)
    return Text((*like.abilities, *parts_of(typed)), like.reminder)


def ids_of(box: Box, kind: Kind) -> list[str]:
    cards = (*KNOWN.items(), *box.cards.items())
    return list(dict.fromkeys(id for id, card in cards if card.kind == kind))


def stronghold_sets(box: Box) -> list[str]:
    """A Stronghold that the group typed stands for all three cards of its set."""
    typed = (id for id, card in box.cards.items() if card.kind == "stronghold" and id not in KNOWN)
    return [*STRONGHOLD_SETS, *typed]


def stronghold_id(box: Box, set_id: str, position: int) -> str:
    id = f"{set_id}_{POSITIONS[position]}"
    return id if find(box, id) else set_id


def require_card(box: Box, id: str, field: str, *kinds: Kind) -> None:
    card = find(box, id)
    if card is None:
        among = [each for kind in kinds for each in ids_of(box, kind)] or [*KNOWN, *box.cards]
        raise Malformed(field, "unknown_card", card=id, unknown=Unknown(id, among))
    if kinds and card.kind not in kinds:
        raise Malformed(field, "wrong_kind", card=id, kind=kinds[0])


def require_vitality(edits: Iterable[Edit]) -> None:
    """Most kinds of card have none, so the shape lets it out. A fighter would then count as 0."""
    for at, edit in enumerate(edits):
        is_card = edit.key.startswith("box.cards.") and isinstance(edit.value, dict)
        fights = is_card and edit.value.get("kind") in ("creature", "guardian")
        if fights and "vitality" not in edit.value:
            raise Malformed(f"edits.{at}", "no_vitality")
