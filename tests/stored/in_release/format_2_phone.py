"""Release 0.2.0's phone fixtures. Each table's first player is named after what it tests."""

import json
from pathlib import Path

import games
from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.connection import API
from tests.browser.mars.steps import OPENING
from tests.browser.phones import start_on_phone
from tests.browser.screen import Screen
from tests.browser.test_keeping import save
from tests.browser.test_on_phone import ASK
from tests.processes import Server

BARRAGE = json.loads((Path(__file__).parent.parent / "format_2/barrage_export.json").read_bytes())
SALE = {"type": "sell_patents", "player": "p1", "count": 1}
PASS = {"type": "pass", "player": "p1"}
COUNTERS = {"tracking": "counters"}
# Binary records are skipped: they are copies of the release's rules, and megabytes in size.
DATABASES = """async () => {
    const done = (request) => new Promise((resolve) => {
        request.onsuccess = () => resolve(request.result);
    });
    const isBinary = (it) => it instanceof Blob || it instanceof ArrayBuffer
        || ArrayBuffer.isView(it) || (it instanceof Object && Object.values(it).some(isBinary));
    const all = {};
    for (const {name, version} of await indexedDB.databases()) {
        const database = await done(indexedDB.open(name));
        all[name] = {version, stores: {}};
        for (const each of database.objectStoreNames) {
            const store = database.transaction(each).objectStore(each);
            const requests = [store.getAllKeys(), store.getAll()];
            const [keys, values] = await Promise.all(requests.map(done));
            const records = keys.map((key, at) => [key, values[at]]);
            all[name].stores[each] = records.filter(([, value]) => !isBinary(value));
        }
        database.close();
    }
    return JSON.stringify(all);
}"""


def phone_files(data):
    with Server(data=data) as server, sync_playwright() as playwright:
        phone = Screen(chromium.launch(playwright), server.url, service_workers="block")
        store_own_tables(phone)
        store_a_box_and_a_result(phone)
        leave_entries_waiting(phone)
        visit(phone, "/")
        phone.tap("Save or restore everything")
        files = {
            "phone_backup.json": save(phone),
            "phone.json": phone.page.evaluate("({...localStorage})"),
            "phone_databases.json": json.loads(phone.page.evaluate(DATABASES)),
        }
        assert phone.errors == []
        server.stop()
    return files


def visit(phone, route):
    phone.page.evaluate("(route) => { location.hash = route }", route)


def sit_down(phone, game, name, *rest, **more):
    visit(phone, "/")
    return phone.sit_down(game, [name, "Ben"], *rest, seat=name, **more)


def store_own_tables(phone):
    """A Mars game, and a Godzilla game that was damaged by its first Barrage."""
    start_on_phone(phone)
    phone.enter("Sell patents", "1")

    opening = json.loads(json.dumps(BARRAGE["opening"]))
    opening["players"]["p1"]["name"] = "Barrage"
    visit(phone, "/")
    table = phone.call("/imports", BARRAGE | {"opening": opening, "entries": [], "state": opening})
    phone.join(table["code"], "Everyone")
    # Only the phone that created a table may transfer it.
    phone.page.evaluate(
        """([id, token]) => {
            const tables = JSON.parse(localStorage["tablekeeper.tables"]);
            Object.assign(tables[id], {token, isCreators: true});
            localStorage["tablekeeper.tables"] = JSON.stringify(tables);
        }""",
        [table["id"], table["token"]],
    )
    phone.page.reload()
    phone.tap("Menu", "Carry the game home")
    phone.page.wait_for_url(lambda url: table["id"] not in url)
    phone.reaches(0)
    url = f"/tables/{phone.page.url.rpartition('/')[2]}/moves"
    for revision, entry in enumerate(BARRAGE["entries"], 1):
        phone.page.workers[0].evaluate(ASK, [url, {"id": entry["id"], "move": entry["move"]}])
        phone.reaches(revision)


def store_a_box_and_a_result(phone):
    sit_down(phone, "guardians", "Box", options={"box": {"cards": {"own_ogre": games.OGRE}}})
    players = [{"name": "Result", "track": 30}, {"name": "Ben", "track": 20}]
    ending = {"type": "hand_in_sheet", "sheet": {"players": players}}
    sit_down(phone, "insecta", "Result", [ending], options=COUNTERS)
    visit(phone, "/results/insecta")
    phone.shows("30.0")


def leave_entries_waiting(phone):
    move = sit_down(phone, "mars", "Move", OPENING)
    taps = sit_down(phone, "mars", "Taps", options=COUNTERS)

    table = sit_down(phone, "mars", "Undo", (*OPENING, SALE))
    phone.page.route(f"**/{table['id']}/undo", lambda route: route.abort())
    phone.tap("Undo Undo")
    phone.shows("Sent, no reply yet")

    table = sit_down(phone, "mars", "Amendment", (*OPENING, PASS))
    phone.tap("History", "Amendment: Pass", "Insert before", "Sell patents", "1")
    phone.shows("(45 → 46)")
    phone.page.route(f"**/{table['id']}/amendments", lambda route: route.abort())
    phone.tap("Amend the game")
    phone.shows("Sent, no reply yet")

    def lose_reply(route):
        route.fetch()
        phone.page.route(f"**/tables/{table['id']}**", lambda each: each.abort())
        phone.page.route(f"**/tables/{table['id']}/**", lambda each: each.abort())
        route.abort()

    table = sit_down(phone, "mars", "Unanswered", OPENING)
    phone.page.route(f"**/{table['id']}/moves", lose_reply, times=1)
    # Otherwise the event stream would confirm the move.
    phone.set_hidden(True)
    phone.tap("Sell patents", "3")
    phone.shows("Sent, no reply yet")

    phone.page.route(API, lambda route: route.abort())
    phone.set_hidden(False)
    for each, buttons in (move, ["Sell patents", "2"]), (taps, ["More: Steel"] * 3):
        visit(phone, "/")
        phone.shows("Save or restore everything")
        visit(phone, f"/table/{each['id']}")
        phone.shows("Offline")
        phone.tap(*buttons)
        phone.shows("1 waiting")
