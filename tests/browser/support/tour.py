"""Visits a game's screens. It uses CSS selectors, so that it works in any language."""

from itertools import islice

from playwright.sync_api import expect

from tests.api.samples import END_GAME
from tests.api.server_client import ServerClient
from tests.client import TableClient
from tests.contract.players.random_player import RandomPlayer

KANA_NAMES = "けんたろう", "しんのすけ", "さくらんぼ", "こうたろう", "ゆうのすけ"
NAMES = KANA_NAMES[0], "Bartholomew", *KANA_NAMES[2:]


def start_largest_table(server, game):
    return TableClient.start(ServerClient(server), game.id, NAMES[: game.seats[-1]])


class Tour:
    """Collects the faults that `audit(phone)` finds on each screen."""

    def __init__(self, phone, audit):
        self.phone, self.page, self.audit, self.faults = phone, phone.page, audit, set()

    def audit_screen(self):
        self.faults.update(self.audit(self.phone))

    def visit(self, route, selector):
        self.phone.visit(route)
        expect(self.page.locator(selector).first).to_be_visible()
        self.audit_screen()

    def open(self, target):
        self.phone.tap_on(target)
        self.audit_screen()

    def close_sheets(self):
        while (sheets := self.page.locator("dialog[open]")).count():
            count = sheets.count()
            # A refusal has Discard at the bottom, and no button in its header.
            close_buttons = "> * > :is(.sheet-head > h2 + button, .sheet-body > button:last-child)"
            self.phone.tap_on(sheets.last.locator(close_buttons).first)
            expect(sheets).not_to_have_count(count)

    def open_tabs(self):
        for tab in reversed(self.page.locator(".tabs button").all()):
            self.open(tab)

    def tap_home_buttons(self, table, max_buttons):
        """Taps buttons spread over the home screen, and undoes any move that they enter."""
        for index in range(max_buttons):
            buttons = self.page.locator("main button:enabled").filter(visible=True)
            revision = table.revision()
            if index >= (count := buttons.count()):
                return
            self.open(buttons.nth(max(index, index * count // max_buttons)))
            self.close_sheets()
            if table.revision() != revision:
                table.undo()
                self.phone.expect_revision(table.revision())

    def visit_start_screens(self, game):
        self.visit("/", ".game-tiles button")
        self.visit(f"/new/{game.id}", "form.stack")
        has_begun = self.page.locator("form > .toggle").nth(-2)
        self.open(has_begun)
        self.open(self.page.locator(".colour-button").first)
        self.close_sheets()
        self.visit(f"/score/{game.id}", "form .fields, form fieldset")
        self.visit(f"/results/{game.id}", ".results-games")

    def visit_table_screens(self, table, seed):
        code = table.get("/invitation").json["code"]
        self.visit(f"join={code}", "strong.code")
        self.open(self.page.locator("main .row").last)

        moves = RandomPlayer(table, seed).moves()
        for count in (15, 45):
            for move in islice(moves, count):
                table.move(move)
            self.phone.expect_revision(table.revision())
            self.tap_home_buttons(table, max_buttons=6)
        self.open_tabs()

        controls = self.page.locator("header .bar button, .last-entry > div > button")
        for control in controls.all():
            self.open(control)
            self.close_sheets()
        self.phone.tap_on(self.page.locator(".tabs button").nth(-2))
        self.open(self.page.locator("main .row").first)
        self.open(self.page.locator("dialog .pinned button").last)
        self.close_sheets()
        self.visit_watch_screen(table)

    def visit_watch_screen(self, table):
        watcher = table.post("/watchers").json["token"]
        self.visit(f"watch={table.table}.{watcher}", ".watching .score")

    def open_result_picture(self):
        """A game that can end only by a win has no picture here."""
        for button in self.page.locator(".end-actions > :first-child").all():
            self.open(button)
            self.close_sheets()

    def visit_rematch_screens(self, table):
        table.move(END_GAME)
        self.visit(f"/rematch/{table.table}", "form.stack")
        assert table.post("/rematch", players=NAMES[:2]).status_code == 201
        self.visit(f"/table/{table.table}", ".rematch-offer")
        self.open_result_picture()
        self.visit("/", ".saved-table-invited")
        self.phone.tap_on(self.page.locator(".table-list-head button"))
        self.open(self.page.locator(".saved-table .icon-button").first)
