"""Audits every game's screens at 320 px, in English (light theme) and Japanese (dark)."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.audit import find_faults
from tests.browser.support.tour import Tour, start_largest_table
from trackers.registry import GAMES

PHONES = {"en": {}, "ja": {"locale": "ja-JP", "color_scheme": "dark"}}

pytestmark = [
    pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id),
    pytest.mark.parametrize("language", PHONES),
]


def assert_has_theme(page, game):
    expect(page.locator("html")).to_have_attribute("data-game", game.id)
    theme_colour = page.locator("meta[name=theme-color]").get_attribute("content")
    band = "rgb({}, {}, {})".format(*bytes.fromhex(theme_colour.removeprefix("#")))
    expect(page.locator(".band").first).to_have_css("background-color", band)


def test_the_screens_before_a_table_are_accessible(new_phone, game, language):
    tour = Tour(new_phone(width=320, **PHONES[language]), find_faults)
    tour.visit_start_screens(game)
    assert not tour.faults
    assert_has_theme(tour.page, game)


def test_the_screens_at_a_table_are_accessible(new_phone, server, game, language):
    tour = Tour(new_phone(width=320, **PHONES[language]), find_faults)
    tour.visit_table_screens(
        table := start_largest_table(server, game), seed=f"{game.id} {language}"
    )
    assert_has_theme(tour.page, game)
    # These screens are the same in every game.
    if game.id == "mars":
        tour.visit_rematch_screens(table)
    assert not tour.faults
