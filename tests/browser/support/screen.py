"""A phone in a player's hand. It finds things by the words on them, and counts its taps."""

import json
import re
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.support.hand import HAND

API = "/api/v1"
# Such a phone does not fetch the rules, which would cost every test some seconds.
SAVES_DATA = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"


class Screen:
    # Whether every tap comes twice.
    is_shaky = False

    def __init__(self, browser, address, width=360, saves_data=True, **options):
        viewport = {"width": width, "height": 740}
        options = {"locale": "en-GB", "has_touch": True, "is_mobile": True} | options
        self.page = browser.new_context(viewport=viewport, **options).new_page()
        self.address, self.taps, self.errors = address, 0, []
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("console", self._note_refusal)
        self.page.add_init_script(HAND)
        if saves_data:
            self.page.context.add_init_script(SAVES_DATA)
        self.page.goto(address)

    def _note_refusal(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    @property
    def front(self):
        """The topmost sheet, or else the page: all that a finger can reach."""
        return self.page.locator("body, dialog[open]").last

    @property
    def revision(self):
        return int(self.page.locator(".table").get_attribute("data-revision"))

    def button(self, name):
        """The first button whose name starts with these words."""
        pattern = name if isinstance(name, re.Pattern) else re.compile(rf"^{re.escape(name)}(?!\w)")
        return self.front.get_by_role("button", name=pattern).first

    def settle(self):
        expect(self.page.locator("[aria-busy=true]")).to_have_count(0)

    def touch(self, target):
        self.settle()
        if self.is_shaky and not target.evaluate("(it) => !!it.closest('[data-repeats]')"):
            self.double_tap(target, apart=(120, 160, 200)[self.taps % 3])
        else:
            target.tap()
            self.taps += 1

    def double_tap(self, target, apart=150):
        """The second tap lands on whatever the first has brought under the finger."""
        target = self.button(target) if isinstance(target, str | re.Pattern) else target
        self.settle()
        with self.timed():
            target.tap()
            self.settle()
            writes = self.page.evaluate("hand.writes")
            self.tap_again(after=apart)
            assert self.page.evaluate("hand.writes") == writes, f"A second tap on {target} wrote."
        self.taps += 1

    @contextmanager
    def timed(self):
        """The next tap is deliberate. The page's time then passes only as `tap_again` says."""
        self.page.evaluate("hand.hold()")
        yield
        self.page.evaluate("hand.release()")

    def tap_again(self, after):
        self.page.touchscreen.tap(*self.page.evaluate("hand.wait", after))

    def tap(self, *names):
        for name in names:
            self.touch(self.button(name))

    def type(self, text):
        """Into whichever field has the focus. Every keystroke counts as a tap."""
        expect(self.page.locator("input:focus")).to_be_visible()
        self.page.keyboard.type(text)
        self.taps += len(text)

    def fill(self, label, text):
        self.front.get_by_label(label, exact=True).fill(str(text))

    def unfold(self, summary):
        self.touch(self.front.locator("summary", has_text=summary))

    def set_hidden(self, hidden):
        """As when the screen is locked, or woken."""
        script = """(value) => {
            Object.defineProperty(document, "hidden", {value, configurable: true});
            document.dispatchEvent(new Event("visibilitychange"));
        }"""
        self.page.evaluate(script, hidden)

    def shows(self, text):
        expect(self.front).to_contain_text(text)

    def lacks(self, text):
        expect(self.front).not_to_contain_text(text)

    def reaches(self, revision):
        expect(self.page.locator(".table")).to_have_attribute("data-revision", str(revision))

    @contextmanager
    def entering(self, taps=None):
        """The taps inside make one entry in the log, within a budget if there is one."""
        revision, before = self.revision, self.taps
        yield
        self.reaches(revision + 1)
        assert taps is None or self.taps - before <= taps

    def enter(self, *names, taps=None):
        with self.entering(taps):
            self.tap(*names)

    def start(self, game, names):
        """Fills in the new table's form, up to the game's own options."""
        self.tap(game)
        fields = self.page.get_by_placeholder(re.compile(r"^Player \d"))
        expect(fields.first).to_be_visible()
        while fields.count() != len(names):
            self.tap("More: Players" if fields.count() < len(names) else "Less: Players")
        for at, name in enumerate(names, 1):
            self.fill(f"Player {at}", name)

    def join_code(self):
        return self.front.locator("strong.code").inner_text()

    def join(self, code, seat):
        self.fill("Join code", code)
        self.tap("Join", seat)

    def call(self, path, body=None, token=None):
        """A request from the page itself, to set a scene or to look behind it."""
        script = """([url, body, token]) => fetch(url, {
            method: body ? "POST" : "GET", body,
            headers: {"Content-Type": "application/json", Authorization: `Bearer ${token}`},
        }).then((reply) => reply.json())"""
        return self.page.evaluate(script, [API + path, body and json.dumps(body), token])

    def sit_down(self, game, players, moves=(), seat="Everyone", **rest):
        """Joins a table at which these moves have been made, and returns the table."""
        table = self.call("/tables", {"game": game, "players": players, **rest})
        assert "id" in table, table
        for at, move in enumerate(moves):
            body = {"id": f"scene-{at}", "move": move}
            reply = self.call(f"/tables/{table['id']}/moves", body, table["token"])
            assert "entry" in reply, reply
        self.page.locator("input.code").fill(table["code"])
        self.page.keyboard.press("Enter")
        if len(players) > 1:
            self.tap(seat)
        self.reaches(len(moves))
        return table

    def score_sheet(self):
        """Each row's heading, with its figures in seat order."""
        rows = self.page.locator("table.score tbody tr")
        expect(rows.first).to_be_visible()
        return {
            row.locator("th").inner_text(): [int(n) for n in row.locator("td").all_inner_texts()]
            for row in rows.all()
        }
