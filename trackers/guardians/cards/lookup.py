"""Looking up a card by id: first in the group's box, then in the catalogue."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache

from trackers.core.model.name_matching import Unknown
from trackers.core.model.shapes import Malformed
from trackers.core.rules.corrections import Edit
from trackers.guardians.cards import PRINTED_CARDS, STRONGHOLD_SETS, TEXTS
from trackers.guardians.cards.declare import POSITIONS
from trackers.guardians.cards.format_2_texts import FORMAT_2_TEXTS
from trackers.guardians.formats import uses_older_texts
from trackers.guardians.model.card import Card, CommonAbilities, Kind
from trackers.guardians.model.state import Box, GuardiansState
from trackers.guardians.parts.abilities import Text
from trackers.guardians.parts.card_changes import SilencesNamedCard
from trackers.guardians.parts.effects import Variants, all_parts
from trackers.guardians.parts.typed_abilities import to_abilities

# The rest of such an id is random, so never show it to a player.
APP_CARD_ID_PREFIX = "own_"
FACE_DOWN = "face_down"
# Terrain with no bonus, so the exact card does not matter.
NO_BONUS_TERRAIN = {
    FACE_DOWN: Card(name="Face-down", kind="terrain", has_text=False),
    "shield_terrain": Card(name="Shield / Terrain", kind="terrain", has_text=False),
}
KNOWN_CARDS = PRINTED_CARDS | NO_BONUS_TERRAIN
NO_TEXT = Text()
_OLDER_TEXTS = TEXTS | FORMAT_2_TEXTS


def find_card(box: Box, id: str) -> Card | None:
    return box.cards.get(id) or KNOWN_CARDS.get(id)


def card_of(box: Box, id: str) -> Card:
    typed, listed = box.cards.get(id), KNOWN_CARDS.get(id)
    if typed and listed:
        size, classes = typed.size or listed.size, typed.classes or listed.classes
        return replace(typed, size=size, classes=classes)
    return typed or KNOWN_CARDS[id]


def text_of(box: Box, id: str, texts: Mapping[str, Text] = TEXTS) -> Text:
    """The rules of a table call `active_text`, which also covers games from older releases."""
    typed = box.cards[id].abilities if id in box.cards else None
    text = typed_text(typed, texts) if typed else texts.get(id, NO_TEXT)
    for variants in text.find_all(Variants) if id in box.variants else ():
        chosen = variants.options.get(box.variants[id], ())
        text = replace(text, abilities=(*text.abilities, *chosen))
    return text


def active_text(state: GuardiansState, id: str) -> Text:
    for effect in state.effects.values():
        if effect.named == id and _silences_named_card(text_of(state.box, effect.card)):
            return NO_TEXT
    return text_of(state.box, id, _OLDER_TEXTS if uses_older_texts(state) else TEXTS)


def _silences_named_card(text: Text) -> bool:
    return any(isinstance(part, SilencesNamedCard) for part in all_parts(text.abilities))


def typed_text(typed: CommonAbilities, texts: Mapping[str, Text] = TEXTS) -> Text:
    base_text = texts.get(typed.like or "", NO_TEXT)
    return Text((*base_text.abilities, *to_abilities(typed)), base_text.reminder)


def ids_of(box: Box, kind: Kind) -> list[str]:
    typed = (id for id, card in box.cards.items() if card.kind == kind)
    return list(dict.fromkeys((*_listed_ids_of(kind), *typed)))


@cache
def _listed_ids_of(kind: Kind) -> tuple[str, ...]:
    return tuple(id for id, card in KNOWN_CARDS.items() if card.kind == kind)


def stronghold_sets(box: Box) -> list[str]:
    """One typed Stronghold card represents all three cards of its set."""
    typed = (id for id in box.cards if box.cards[id].kind == "stronghold" and id not in KNOWN_CARDS)
    return [*STRONGHOLD_SETS, *typed]


def stronghold_id(box: Box, set_id: str, position: int) -> str:
    id = f"{set_id}_{POSITIONS[position]}"
    return id if find_card(box, id) else set_id


def require_card(box: Box, id: str, field: str, *kinds: Kind) -> None:
    card = find_card(box, id)
    if card is None:
        of_kinds = [known_id for kind in kinds for known_id in ids_of(box, kind)]
        candidates = of_kinds or [*KNOWN_CARDS, *box.cards]
        raise Malformed(field, "unknown_card", card=id, unknown=Unknown(id, candidates))
    if kinds and card.kind not in kinds:
        raise Malformed(field, "wrong_kind", card=id, kind=kinds[0])


def require_vitality(edits: Iterable[Edit]) -> None:
    """Vitality is optional for most cards, but a fighter without it would count as 0."""
    for index, edit in enumerate(edits):
        is_card = edit.key.startswith("box.cards.") and isinstance(edit.value, dict)
        is_fighter = is_card and edit.value.get("kind") in ("creature", "guardian")
        if is_fighter and "vitality" not in edit.value:
            raise Malformed(f"edits.{index}", "no_vitality")
