"""Touches on a slowed phone late in a game of Mars: their delay, and the longest task."""

from collections import defaultdict
from contextlib import contextmanager
from statistics import quantiles

from playwright.sync_api import sync_playwright

from tests.bench.games import moves_of
from tests.bench.phone import open_game, table_after
from tests.browser.mars.move_tapper import MoveTapper
from tests.browser.support import chromium
from tests.browser.support.phone import Phone

HOSTS = {"A served table": False, "A table on the phone": True}
DELAY_ENDS = "the new numbers", "the stored entry"
SLOWDOWN = 4
# Forty moves of the last generation, when each player has played some 40 cards.
FIRST_MOVE, LAST_MOVE = 628, 668
UNDO_EVERY = 4
# One letter matches the most cards, and a misspelt name takes the longest to match.
SEARCHES = "asteroid", "grean house", "micro"
DRAG_YS = range(220, 600, 20)

PROBE = """(() => {
    // A little longer than the tap guard's delay.
    const QUIET_MS = 330;
    let touchedAt, shownAt, storedAt, numbers, changedAt = 0, undrawn = 0, tasks = [];
    const readNumbers = () =>
        [...document.querySelectorAll(".gauges, .players, .corporation, .mat")]
            .map((each) => each.textContent).join();
    const afterFrame = (callback) => requestAnimationFrame(() => {
        const drawn = readNumbers();
        // The priority puts the callback ahead of the page's own tasks.
        scheduler.postTask(() => callback(drawn), {priority: "user-blocking"});
    });
    addEventListener("pointerdown", (press) => { touchedAt = press.timeStamp; }, true);
    // A touch on a list that is still gliding only stops it.
    addEventListener("scroll", () => { changedAt = performance.now(); }, true);
    new MutationObserver((changes) => {
        const isEntry = changes.some((change) => change.attributeName === "data-revision");
        undrawn++;
        afterFrame((drawn) => {
            undrawn--;
            changedAt = performance.now();
            if (isEntry) storedAt = changedAt;
            if (drawn !== numbers) [numbers, shownAt] = [drawn, changedAt];
        });
    }).observe(document, {subtree: true, childList: true, characterData: true, attributes: true});
    new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({type: "longtask"});

    const isBusy = () => undrawn || document.querySelector("[aria-busy=true]");
    async function waitUntilQuiet(since = 0) {
        while (isBusy() || performance.now() < Math.max(since, changedAt) + QUIET_MS) {
            await new Promise((resolve) => setTimeout(resolve, 20));
        }
    }
    window.probe = {
        async centreOf(control) {
            await waitUntilQuiet();
            control.scrollIntoViewIfNeeded();
            await new Promise(afterFrame);
            const {x, y, width, height} = control.getBoundingClientRect();
            return [x + width / 2, y + height / 2];
        },
        start() { [shownAt, storedAt, tasks] = [null, null, []]; },
        async finish() {
            await waitUntilQuiet(performance.now());
            const longest = Math.max(0, ...tasks.map((task) => task.duration));
            const delays = [shownAt ?? storedAt, storedAt].map((time) => time - touchedAt);
            return [storedAt && delays, longest];
        },
    };
})()"""


class TimedPhone(Phone):
    """Uses the real clock, and waits for the tap guard as a player would."""

    init_scripts = (PROBE,)

    def __init__(self, browser, address):
        super().__init__(browser, address, saves_data=False)
        self.devtools = self.page.context.new_cdp_session(self.page)
        self.delays, self.longest_tasks = [], defaultdict(float)

    @contextmanager
    def timing(self, activity):
        """Playwright finds controls on the page's main thread, so find them outside this block."""
        self.page.evaluate("probe.start()")
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        yield
        delays, longest = self.page.evaluate("probe.finish()")
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        self.longest_tasks[activity] = max(self.longest_tasks[activity], longest)
        if delays:
            self.delays.append(delays)

    def tap_on(self, target):
        x, y = target.evaluate("probe.centreOf")
        with self.timing("tapping"):
            self.page.touchscreen.tap(x, y)

    def type(self, text):
        with self.timing("typing"):
            self.page.keyboard.type(text, delay=100)

    def scroll(self, selector):
        """Drags the list up and down again."""
        scrolled = self.page.locator(selector)
        start = scrolled.evaluate("(list) => list.scrollTop")
        self._drag(DRAG_YS[::-1])
        assert scrolled.evaluate("(list) => list.scrollTop") > start
        self._drag(DRAG_YS)

    def _drag(self, ys):
        with self.timing("scrolling"):
            self._touch("touchStart", {"x": 180, "y": ys[0]})
            for y in ys[1:]:
                self._touch("touchMove", {"x": 180, "y": y})
            self._touch("touchEnd")

    def _touch(self, kind, *points):
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def play(phone, table, moves):
    tapper = MoveTapper(phone, table)
    for count, move in enumerate(moves, 1):
        tapper.enter(move)
        if count % UNDO_EVERY == 0:
            phone.enter("Undo")
            phone.enter("Redo")


def search_and_scroll(phone):
    phone.expand("Played cards")
    phone.scroll("main")
    for text in SEARCHES:
        phone.tap("Play a card")
        phone.type(text[0])
        phone.scroll(".sheet-body")
        phone.type(text[1:])
        phone.tap("Close")


def measure(server):
    moves = moves_of(0, all_expansions=True)
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for host, on_phone in HOSTS.items():
            table, phone = table_after(moves[:FIRST_MOVE]), TimedPhone(browser, server.url)
            open_game(phone, table, on_phone)
            phone.delays.clear()
            phone.longest_tasks.clear()
            play(phone, table, moves[FIRST_MOVE:LAST_MOVE])
            assert len(phone.delays) == phone.revision - FIRST_MOVE, "An entry was not timed."
            search_and_scroll(phone)
            assert not phone.errors, phone.errors
            report(host, phone)
            phone.page.context.close()


def report(host, phone):
    print(f"{host}, {len(phone.delays)} entries")
    for end, delays in zip(DELAY_ENDS, zip(*phone.delays, strict=True), strict=True):
        p50, p95 = (quantiles(delays, n=100, method="inclusive")[n - 1] for n in (50, 95))
        print(f"  From the touch to {end}: p50 {p50:.0f} ms, p95 {p95:.0f} ms")
    for activity, longest in phone.longest_tasks.items():
        # The browser reports only tasks of 50 ms or more.
        print(f"  The longest task while {activity}: {round(longest) or 'under 50'} ms")
