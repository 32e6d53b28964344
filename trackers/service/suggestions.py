"""The ids that somebody may have meant by one that is unknown."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from trackers.core.languages import LANGUAGES
from trackers.core.model.name_matching import MAX_LETTERS, Unknown, closest_ids
from trackers.service.language import Speaker, catalogue


def ids_near(unknown: Unknown, field: str, speaker: Speaker) -> tuple[str, ...]:
    """An id goes by its terms in every language, and a card by its names and number too."""
    if not isinstance(unknown.given, str):
        return ()
    game = speaker.game
    cards = game.card_names(speaker.state) if game else {}
    terms = _terms(game.id if game else None)
    among = unknown.among
    if among is None:
        # Text that is no id at all never reaches the rules, so its field must say what it is for.
        among = next(filter(None, (_section(speaker, part) for part in _nouns(field))), cards)
    # A card of the wrong kind is no misspelling.
    if (card := unknown.given.lower()) in cards and card not in among:
        return ()
    ids = (id for id in among if isinstance(id, str))
    sources = cards, terms, unknown.names
    names = ((id, name) for id in ids for each in sources for name in (id, *each.get(id, ())))
    return closest_ids(unknown.given, dict.fromkeys(names))


def _nouns(field: str) -> Iterator[str]:
    for part in reversed(field.split(".")[-2:]):
        if (noun := part.removesuffix("s")) not in ("card", "player", "move", "choice"):
            yield noun


def _section(speaker: Speaker, name: str) -> list[str]:
    if speaker.game and (ids := speaker.game.ids_for_field(name)):
        return list(ids)
    keys = (key.partition(".") for key in speaker.words)
    return [code for section, _, code in keys if section == name]


@cache
def _terms(game: str | None) -> dict[str, list[str]]:
    terms = defaultdict(list)
    for language in LANGUAGES:
        for key, text in catalogue(language, game).items():
            if "$" not in text and len(text) <= MAX_LETTERS:
                terms[key.partition(".")[2]].append(text)
    return dict(terms)
