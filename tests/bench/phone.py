"""The rules in Chromium: their load time after a reload, and the delay until a move is shown."""

from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from tests.bench.games import NAMES
from tests.browser.support import chromium
from tests.browser.support.phone import Phone
from tests.browser.support.rules_on_phone import expect_rules_status
from tests.client import TableClient
from tests.contract.players.random_player import RandomPlayer
from tests.trackers.mars import samples
from tests.trackers.service.memory_host import ServiceClient

COLONY_TILES = "callisto", "ceres", "europa", "ganymede", "luna", "titan"
STARTS = 5
PAUSE_MS = 150

RECORD_WORKER = """
Worker = class extends Worker {
    constructor(...given) {
        super(...given);
        window.worker = this;
        this.addEventListener("message", ({data}) => {
            if (data === "ready") window.readyAt = performance.now();
        });
    }
}"""
# A random game cannot be entered by taps, so each move is posted to the page's worker.
# The page treats it as another tab's move, which costs one more request than a tap.
TIME_MOVE = """async ([url, json]) => {
    const began = performance.now(), table = document.querySelector(".table");
    const shown = new Promise((resolve) => {
        new MutationObserver((_, watch) => resolve(watch.disconnect()))
            .observe(table, {attributeFilter: ["data-revision"]});
    });
    const {port1, port2} = new MessageChannel();
    const body = new TextEncoder().encode(JSON.stringify(json)).buffer;
    worker.postMessage({asked: {method: "POST", url, language: "en", body}}, [port2]);
    const {data} = await new Promise((resolve) => { port1.onmessage = resolve; });
    if (data.status !== 201) throw new Error(data.body ?? data);
    await shown;
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    return performance.now() - began;
}"""


def whole_game():
    """A random game's export before its first move, and its moves."""
    options = samples.merged("OPTIONS") | {"colony_tiles": COLONY_TILES}
    table = TableClient.start(ServiceClient(), "mars", NAMES, options=options)
    opening, moves = table.get("/export").data, []
    for move in RandomPlayer(table, 0).moves():
        assert table.move(move).status_code == 201
        moves.append(move)
    return opening, moves


def measure(server):
    opening, moves = whole_game()
    with sync_playwright() as playwright:
        phone = Phone(chromium.launch(playwright), server.url)
        page = phone.page
        page.add_init_script(RECORD_WORKER)
        page.reload()
        file = {"name": "game.json", "mimeType": "application/json", "buffer": opening}
        page.get_by_label("Open a saved game").set_input_files(file)
        phone.tap("Everyone", "Menu", "Carry the game home", "Carry it home")
        expect_rules_status(phone, "ready")
        phone.expect_revision(0)

        url = f"/tables/{page.url.rpartition('/')[2]}/moves"
        delays = []
        for index, move in enumerate(moves):
            page.wait_for_timeout(PAUSE_MS)
            delays.append(page.evaluate(TIME_MOVE, [url, {"id": f"m{index}", "move": move}]))
        p50, p95 = (quantiles(delays, n=100)[rank - 1] for rank in (50, 95))
        print(f"A move shows its numbers, over {len(moves)}: p50 {p50:.0f} ms, p95 {p95:.0f} ms")

        starts = []
        for _ in range(STARTS):
            page.reload()
            expect_rules_status(phone, "ready")
            starts.append(page.evaluate("readyAt"))
        print(f"The rules are ready {median(starts):.0f} ms into a later start")
