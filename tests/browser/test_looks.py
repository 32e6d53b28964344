"""Every game's screens, at the narrowest width: in English by day, and in Japanese by night."""

from itertools import islice

import pytest
from playwright.sync_api import expect

from tests.api.remote import Remote
from tests.browser.audit import faults
from tests.client import Phone
from tests.contract.player import RandomPlayer
from trackers.registry import GAMES

NAMES = "Ada", "Bartholomew", "千尋", "Dev", "Eve"
PHONES = {"en": {}, "ja": {"locale": "ja-JP", "color_scheme": "dark"}}

pytestmark = [
    pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id),
    pytest.mark.parametrize("language", PHONES),
]


class Tour:
    """Finds its way by the page's structure, since its words differ."""

    def __init__(self, phone):
        self.phone, self.page, self.faults = phone, phone.page, set()

    def look(self):
        self.faults.update(faults(self.phone))

    def visit(self, route, shown):
        self.page.goto(f"{self.phone.address}/#{route}")
        expect(self.page.locator(shown).first).to_be_visible()
        self.look()

    def open(self, target):
        self.phone.touch(target)
        self.look()

    def close_sheets(self):
        while (sheets := self.page.locator("dialog[open]")).count():
            count = sheets.count()
            self.phone.touch(sheets.last.locator("> .sheet-head button").last)
            expect(sheets).not_to_have_count(count)

    def tabs(self):
        for tab in reversed(self.page.locator(".tabs button").all()):
            self.open(tab)

    def home_screen(self, table, most):
        """Taps what the home screen offers. A tap that enters a move is taken back."""
        for at in range(most):
            buttons, revision = self.page.locator("main button:enabled:visible"), table.revision()
            if at >= buttons.count():
                return
            self.open(buttons.nth(at * buttons.count() // most if buttons.count() > most else at))
            self.close_sheets()
            if table.revision() != revision:
                table.undo()
                self.phone.reaches(table.revision())


def test_the_screens_before_a_table_are_accessible(new_phone, game, language):
    tour = Tour(new_phone(width=320, **PHONES[language]))
    tour.visit("/", "main .row")
    tour.visit(f"/new/{game.id}", "form.stack")
    tour.open(tour.page.locator("form > .toggle").last)
    tour.visit(f"/score/{game.id}", "form .fields, form fieldset")
    assert not tour.faults


def test_the_screens_at_a_table_are_accessible(new_phone, server, game, language):
    table = Phone.start(Remote(server), game.id, NAMES[: game.seats[-1]])
    tour = Tour(new_phone(width=320, **PHONES[language]))
    secret = table.get("/invitation").json["code"]
    tour.visit(f"join={secret}", "strong.code")
    tour.open(tour.page.locator("main .row").last)

    moves = RandomPlayer(table, f"{game.id} {language}").moves()
    for count in (15, 45):
        for move in islice(moves, count):
            table.move(move)
        tour.phone.reaches(table.revision())
        tour.home_screen(table, most=6)
    tour.tabs()

    for control in tour.page.locator("header .bar button, .last-entry > div > button").all():
        tour.open(control)
        tour.close_sheets()
    tour.phone.touch(tour.page.locator(".tabs button").nth(-2))
    tour.open(tour.page.locator("main .row").first)
    tour.open(tour.page.locator("dialog .pinned button").last)

    watcher = table.post("/watchers").json["token"]
    tour.visit(f"watch={table.table}.{watcher}", ".watching .score")
    assert not tour.faults
