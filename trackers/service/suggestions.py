"""Suggests the ids that a client may have meant by an unknown one."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from trackers.core.languages import LANGUAGES
from trackers.core.model.name_matching import MAX_LETTERS, Unknown, closest_ids
from trackers.service.language import Translator, words_for


def suggest_ids(unknown: Unknown, field: str, translator: Translator) -> tuple[str, ...]:
    """An id also matches its name in any language, and a card its printed number."""
    if not isinstance(unknown.given, str):
        return ()
    game = translator.game
    cards = game.card_names(translator.state) if game else {}
    terms = _names_by_id(game.id if game else None)
    among = unknown.among
    if among is None:
        # A malformed id never reaches the rules, so guess its kind from the field's name.
        among = next(
            filter(None, (_ids_of_kind(translator, part) for part in _kinds_named_by(field))), cards
        )
    # A real card of the wrong kind is not a misspelling.
    if (card := unknown.given.lower()) in cards and card not in among:
        return ()
    ids = (id for id in among if isinstance(id, str))
    sources = cards, terms, unknown.names
    names = ((id, name) for id in ids for each in sources for name in (id, *each.get(id, ())))
    return closest_ids(unknown.given, dict.fromkeys(names))


def _kinds_named_by(field: str) -> Iterator[str]:
    for part in reversed(field.split(".")[-2:]):
        if (kind := part.removesuffix("s")) not in ("card", "player", "move", "choice"):
            yield kind


def _ids_of_kind(translator: Translator, name: str) -> list[str]:
    if translator.game and (ids := translator.game.ids_for_field(name)):
        return list(ids)
    keys = (key.partition(".") for key in translator.words)
    return [code for section, _, code in keys if section == name]


@cache
def _names_by_id(game: str | None) -> dict[str, list[str]]:
    terms = defaultdict(list)
    for language in LANGUAGES:
        for key, text in words_for(language, game).items():
            if "$" not in text and len(text) <= MAX_LETTERS:
                terms[key.partition(".")[2]].append(text)
    return dict(terms)
