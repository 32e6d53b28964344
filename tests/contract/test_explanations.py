"""Every value of every game's state has text in each language, or is hidden on purpose.

`assert_summarised` checks the texts themselves, in games that reach every kind of move.
"""

from collections.abc import Mapping
from dataclasses import is_dataclass

import pytest

from tests.contract.summaries import is_hidden
from trackers.core.languages import LANGUAGES
from trackers.core.model.shapes import hints_of, shape_of
from trackers.registry import GAMES
from trackers.service.language import Translator

# Their game's explainer formats these in code.
WITHOUT_PATTERN = {
    "guardians": {"combat", "ending", "terrain.xx"},
    "godzilla": {"hits"},
    "insecta": {"collection.xx"},
}


def paths_in(hint, path=()):
    """Of every value that a change can set, with `xx` for any key of a mapping."""
    shape = shape_of(hint)
    has_parts = shape.kind is Mapping or is_dataclass(shape.kind)
    if shape.optional or not has_parts:
        yield path
    if path[:2] == ("box", "cards") and path[2:]:
        return
    if shape.kind is Mapping:
        parts = shape_of(shape.args[0]).args or ["xx"]
        for part in parts if "counted" in path else ["xx"]:
            yield from paths_in(shape.args[1] | None, (*path, part))
    elif has_parts:
        for name, part in hints_of(shape.kind).items():
            yield from paths_in(part, (*path, name))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_every_value_has_text_or_is_hidden(game, language):
    lexicon = Translator(language, game).summariser.lexicon
    paths = {path[2:] if path[0] == "players" else path for path in paths_in(game.state_type)}
    without_text = {
        ".".join(path)
        for path in paths - {()}
        if not any(lexicon.match(section, path) for section in ("tracked", "placed", "changed"))
    }
    shown = {key for key in without_text if not is_hidden(game.id, key)}
    assert shown == WITHOUT_PATTERN.get(game.id, set())
