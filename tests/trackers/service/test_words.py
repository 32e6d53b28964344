"""The word catalogues have every text that the rules and the app need."""

import re
from importlib.resources import files
from pathlib import Path

import pytest

from tests.processes import ROOT
from trackers.core.languages import LANGUAGES
from trackers.core.model.verdict import CoreRule
from trackers.registry import GAMES
from trackers.service.language import words_for

every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)


@every_game
def test_every_breach_has_a_sentence(game):
    assert {f"breach.{code}" for code in (*CoreRule, *game.rules)} <= set(words_for("en", game.id))


@every_game
def test_the_catalogue_has_every_text_that_the_app_uses(game):
    app = ROOT / "web" / "src"
    sources = app / "words" / "index.ts", *(app / "games" / game.id).rglob("*.ts")
    pattern = r'^ +\w+: "((?:move|summary|tracked|placed|removed|readiness)\.[^"]+)",$'
    codes = {
        code for file in sources for code in re.findall(pattern, file.read_text("utf-8"), re.M)
    }
    assert len(codes) > 20
    assert codes <= set(words_for("en", game.id))


def waivable_codes(game):
    """The breach codes that the source uses other than in `impossible()` or `refuse()`."""
    source = "".join(
        file.read_text("utf-8")
        for package in ("trackers.core", f"trackers.{game.id}")
        for file in Path(str(files(package))).rglob("*.py")
        # These files only list or sort the codes, or do not judge moves.
        if file.name
        not in (
            "breaches.py",
            "omitted_values.py",
            "partial_check.py",
            "stack_check.py",
            "deck_check.py",
        )
    )
    # An expansion's table for partial checks only lists codes too.
    source = re.sub(r"rests_on=\{(.*|\n(?: {8}.*\n)+ {4})\},", "", source)
    source = re.sub(r"(impossible|refuse)\(\s*\w+\.\w+", "", source)
    return {
        code for code in (*CoreRule, *game.rules) if re.search(rf"Rule\.{code.upper()}\b", source)
    }


@every_game
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_rule_that_can_be_waived_has_a_name(game, language):
    words, codes = words_for(language, game.id), waivable_codes(game)
    assert codes > {CoreRule.OUT_OF_TURN, CoreRule.WRONG_PHASE}
    assert sorted(code for code in codes if re.search("[$…]", words.get(f"rule.{code}", "…"))) == []


@every_game
def test_a_field_error_that_shows_ids_has_a_plain_version_for_players(game):
    words = words_for("en", game.id)
    codes = [key.removeprefix("field.") for key in words if key.startswith("field.")]
    messages = {code: words.get(f"plain.{code}", words[f"field.{code}"]) for code in codes}
    ids = re.compile(r"_|\b(ids?|p1)\b|\$(allowed|other|fighter|revision)")
    assert [code for code, sentence in messages.items() if ids.search(sentence)] == []
