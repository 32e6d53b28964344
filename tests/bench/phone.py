"""The rules in Chromium: their load time after a reload."""

from statistics import median

from playwright.sync_api import sync_playwright

from tests.bench.games import ALL_EXPANSIONS, NAMES, moves_of
from tests.browser.support import chromium
from tests.browser.support.phone import Phone
from tests.browser.support.rules_on_phone import expect_rules_status
from tests.client import TableClient
from tests.trackers.service.memory_host import ServiceClient

STARTS = 5

RECORD_READY = """
Worker = class extends Worker {
    constructor(...given) {
        super(...given);
        this.addEventListener("message", ({data}) => {
            if (data === "ready") window.readyAt = performance.now();
        });
    }
}"""


def table_after(moves):
    table = TableClient.start(ServiceClient(), "mars", NAMES, options=ALL_EXPANSIONS)
    for move in moves:
        assert table.move(move).status_code == 201
    return table


def open_game(phone, table, on_phone):
    """Imports a copy of the table to a shared phone, and waits for the phone's rules."""
    file = {"name": "game.json", "mimeType": "application/json"}
    file["buffer"] = table.get("/export").data
    phone.page.get_by_label("Open a saved game").set_input_files(file)
    phone.tap("Everyone")
    if on_phone:
        served_table = phone.page.locator(".table").element_handle()
        phone.tap("Menu", "Carry the game home", "Carry it home")
        served_table.wait_for_element_state("hidden")
    expect_rules_status(phone, "ready")
    phone.page.locator(".table").wait_for(timeout=90_000)
    phone.expect_revision(table.revision())


def measure(server):
    table = table_after(moves_of(0, all_expansions=True))
    with sync_playwright() as playwright:
        phone = Phone(chromium.launch(playwright), server.url)
        open_game(phone, table, on_phone=True)
        phone.page.add_init_script(RECORD_READY)
        starts = []
        for _ in range(STARTS):
            phone.page.reload()
            expect_rules_status(phone, "ready")
            starts.append(phone.page.evaluate("readyAt"))
        print(f"The rules are ready {median(starts):.0f} ms into a later start")
