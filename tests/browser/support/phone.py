"""A phone-sized page. It finds controls by their text, and counts its taps."""

import json
import re
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.support.page_clock import PAGE_CLOCK

API = "/api/v1"
# With data saver on, the app does not fetch the rules, which would add seconds to every test.
DATA_SAVER = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"

# A changed number has a badge for seconds. Fading it would make Chromium draw frames all the time.
NO_FADING = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(".delta { animation: none }");
    document.adoptedStyleSheets.push(sheet);
}"""
# Stores what joining and picking a seat would, without their screens.
OPEN_TABLE = """([id, token, seat]) => {
    const key = "tablekeeper.tables";
    const others = JSON.parse(localStorage.getItem(key));
    localStorage.setItem(key, JSON.stringify({...others, [id]: {token, seat, opened: Date.now()}}));
    dispatchEvent(new StorageEvent("storage", {key}));
    location.hash = `/table/${id}`;
}"""


class Phone:
    # Set by the `double_taps` fixture.
    doubles_taps = False
    init_scripts = PAGE_CLOCK, NO_FADING

    def __init__(self, browser, address, width=360, saves_data=True, **options):
        viewport = {"width": width, "height": 740}
        options = {"locale": "en-GB", "has_touch": True, "is_mobile": True} | options
        self.page = browser.new_context(viewport=viewport, **options).new_page()
        self.address, self.taps, self.errors = address, 0, []
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("console", self._record_csp_violation)
        for script in self.init_scripts:
            self.page.add_init_script(script)
        if saves_data:
            self.page.context.add_init_script(DATA_SAVER)
        self.page.goto(address)

    def _record_csp_violation(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    @property
    def top_layer(self):
        """The topmost open sheet, or else the page."""
        return self.page.locator("body, dialog[open]").last

    @property
    def revision(self):
        return int(self.page.locator(".table").get_attribute("data-revision"))

    def button(self, name):
        """The first button whose name starts with these words."""
        pattern = name if isinstance(name, re.Pattern) else re.compile(rf"^{re.escape(name)}(?!\w)")
        return self.top_layer.get_by_role("button", name=pattern).first

    def wait_until_idle(self):
        expect(self.page.locator("[aria-busy=true]")).to_have_count(0)

    def tap_on(self, target):
        if self.doubles_taps:
            self.double_tap(target, apart=(120, 160, 200)[self.taps % 3], skip_repeatable=True)
        else:
            self.wait_until_idle()
            target.tap()
            self.taps += 1

    def double_tap(self, target, apart=150, skip_repeatable=False):
        """The second tap hits whatever is at the same point by then, and must not write."""
        target = self.button(target) if isinstance(target, str | re.Pattern) else target
        self.wait_until_idle()
        self.page.evaluate("testClock.hold()")
        target.tap()
        self.wait_until_idle()
        first_tap = self.page.evaluate("testClock.wait", apart)
        is_skipped = skip_repeatable and first_tap["repeats"]
        if not is_skipped:
            self.page.touchscreen.tap(*first_tap["spot"])
        writes = self.page.evaluate("testClock.release()")
        assert is_skipped or writes == first_tap["writes"], f"A second tap on {target} wrote."
        self.taps += 1

    @contextmanager
    def frozen_clock(self):
        """Stops the page's clock after the next tap. Only `tap_again` then advances it."""
        self.page.evaluate("testClock.hold()")
        yield
        self.page.evaluate("testClock.release()")

    def tap_again(self, after):
        self.page.touchscreen.tap(*self.page.evaluate("testClock.wait", after)["spot"])

    def tap(self, *names):
        for name in names:
            self.tap_on(self.button(name))

    def type(self, text):
        """Into whichever field has the focus. Every keystroke counts as a tap."""
        expect(self.page.locator("input:focus")).to_be_visible()
        self.page.keyboard.type(text)
        self.taps += len(text)

    def fill(self, label, text):
        self.top_layer.get_by_label(label, exact=True).fill(str(text))

    def expand(self, summary):
        self.tap_on(self.top_layer.locator("summary", has_text=summary))

    def visit(self, route):
        self.page.goto(f"{self.address}/#{route}")

    def download(self, *names):
        """Taps these buttons, and returns the path of the file that they save."""
        with self.page.expect_download() as download:
            self.tap(*names)
        return download.value.path()

    def set_hidden(self, hidden):
        """Simulates locking or waking the screen."""
        script = """(value) => {
            Object.defineProperty(document, "hidden", {value, configurable: true});
            document.dispatchEvent(new Event("visibilitychange"));
        }"""
        self.page.evaluate(script, hidden)

    def shows(self, text):
        expect(self.top_layer).to_contain_text(text)

    def lacks(self, text):
        expect(self.top_layer).not_to_contain_text(text)

    def expect_revision(self, revision):
        expect(self.page.locator(".table")).to_have_attribute("data-revision", str(revision))

    @contextmanager
    def expect_entry(self, max_taps=None):
        """The taps in this block must add exactly one entry to the log."""
        revision, before = self.revision, self.taps
        yield
        self.expect_revision(revision + 1)
        assert max_taps is None or self.taps - before <= max_taps

    def enter(self, *names, max_taps=None):
        with self.expect_entry(max_taps):
            self.tap(*names)

    def fill_new_table(self, game, names):
        """Fills in the new table's form, up to the game's own options."""
        self.tap(game)
        fields = self.page.get_by_placeholder(re.compile(r"^Player \d"))
        expect(fields.first).to_be_visible()
        while fields.count() != len(names):
            self.tap("More: Players" if fields.count() < len(names) else "Less: Players")
        for index, name in enumerate(names, 1):
            self.fill(f"Player {index}", name)

    def join_code(self):
        return self.top_layer.locator("strong.code").inner_text()

    def join(self, code, seat):
        self.fill("Join code", code)
        self.tap("Join", seat)

    def call_api(self, path, body=None, token=None):
        """Sends a request from the page, to set up a test or to read the server's data."""
        script = """([url, body, token]) => fetch(url, {
            method: body ? "POST" : "GET", body,
            headers: {"Content-Type": "application/json", Authorization: `Bearer ${token}`},
        }).then((reply) => reply.json())"""
        return self.page.evaluate(script, [API + path, body and json.dumps(body), token])

    def join_new_table(self, game, players, moves=(), seat="Everyone", **rest):
        """Creates a table with these moves and joins it through the API. Opens and returns it."""
        table = self.call_api("/tables", {"game": game, "players": players, **rest})
        assert "id" in table, table
        for index, move in enumerate(moves):
            body = {"id": f"{table['id']}-{index}", "move": move}
            reply = self.call_api(f"/tables/{table['id']}/moves", body, table["token"])
            assert "entry" in reply, reply
        token = self.call_api("/joins", {"code": table["code"]})["token"]
        seat_id = "everyone" if seat == "Everyone" else f"p{players.index(seat) + 1}"
        self.page.evaluate(OPEN_TABLE, [table["id"], token, seat_id])
        self.expect_revision(len(moves))
        return table

    def score_sheet(self):
        """Each row's heading, with its figures in seat order."""
        rows = self.page.locator("table.score tbody tr")
        expect(rows.first).to_be_visible()
        return {
            row.locator("th").inner_text(): [int(n) for n in row.locator("td").all_inner_texts()]
            for row in rows.all()
        }
