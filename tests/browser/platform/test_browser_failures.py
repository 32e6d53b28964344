"""Browser failures on a phone that runs the rules: memory, storage and missing features."""

from playwright.sync_api import expect

from tests.browser.mars.helpers import expect_stock
from tests.browser.support.rules_on_phone import expect_rules_status, start_on_phone
from tests.processes import ROOT, Server, wait_until

IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Safari/605.1.15"
# At a plain address, Chromium blocks all fetches from a worker script that a test has replaced.
PATCHABLE = {"host": "127.0.0.1", "service_workers": "block"}
# Put before the worker's own code. Pyodide's wrappers of functions export only `f`.
RECORD_WASM_EXPORTS = """
self.exported = new Set();
const noted = (module) => {
    for (const {name} of WebAssembly.Module.exports(module)) exported.add(name);
    return module;
};
WebAssembly.compile = new Proxy(WebAssembly.compile, {apply: (f, _, a) => f(...a).then(noted)});
WebAssembly.Module = new Proxy(WebAssembly.Module, {construct: (F, a) => noted(new F(...a))});
"""
NO_MEMORY = "WebAssembly.instantiateStreaming = async () => { throw new RangeError('No memory') };"
NEVER_STARTS = "WebAssembly.instantiateStreaming = () => new Promise(() => {});"
LOADED = "performance.getEntriesByType('resource').map(({name}) => name.split('/').pop())"
LOSE_STORAGE = """() => {
    IDBObjectStore.prototype.put = () => { throw new DOMException("Lost", "UnknownError") };
}"""


def prepend_to_worker(phone, script):
    [worker] = (ROOT / "api/static/assets").glob("worker-*.js")
    body = f"{{{script}}}{worker.read_text()}"
    reply = {"body": body, "content_type": "text/javascript"}
    phone.page.context.route(f"**/{worker.name}", lambda route: route.fulfill(**reply))


def choose_this_phone(phone):
    phone.fill_new_table("Terraforming Mars", ["Ada", "Ben"])
    phone.tap_on(phone.top_layer.get_by_label("Keep this table on this phone"))


def test_an_error_is_shown_when_the_rules_cannot_start(new_phone):
    phone = new_phone(**PATCHABLE)
    prepend_to_worker(phone, NO_MEMORY)
    choose_this_phone(phone)
    expect_rules_status(phone, "rules_cannot_run")
    phone.tap("Start")
    phone.shows("cannot run the rules")


def test_an_ipad_avoids_wasm_gc_and_recovers_from_lost_storage_and_a_fatal_start(new_phone):
    phone = new_phone(user_agent=IPAD, **PATCHABLE)
    prepend_to_worker(phone, RECORD_WASM_EXPORTS)
    start_on_phone(phone)
    assert set(phone.page.workers[0].evaluate("[...exported]")) <= {"f"}

    phone.page.workers[0].evaluate(LOSE_STORAGE)
    phone.tap("Sell patents", "1")
    phone.shows("The storage is not full")
    phone.tap("Reload")
    phone.expect_revision(3)
    expect_stock(phone, megacredits=43)

    phone.page.workers[0].evaluate(LOSE_STORAGE)
    phone.tap("Sell patents", "2")
    phone.shows("The storage is not full")
    prepend_to_worker(phone, NEVER_STARTS)
    phone.page.reload()
    expect_rules_status(phone, "starting")
    # A page that is killed runs no more code, so its storage stays as it is now.
    phone.page.evaluate("Storage.prototype.setItem = Storage.prototype.removeItem = () => {}")
    phone.page.reload()
    phone.shows("The page closed the last time")
    assert phone.page.workers == []
    phone.page.context.unroute_all()
    phone.tap("Try again")
    phone.expect_revision(4)
    phone.tap("Ada")
    expect_stock(phone, megacredits=45)


def test_at_a_plain_address_a_phones_own_table_needs_no_server(new_phone, tmp_path):
    with Server(data=tmp_path) as server:
        phone, guest = new_phone(server), new_phone(server)
        guest.shows("Terraforming Mars")
        start_on_phone(phone)
        assets = {file.name for file in (ROOT / "api/static/assets").iterdir()}
        wanted = {name for name in assets if not name.endswith(".gz")}
        wanted -= {
            name for name in wanted if name.startswith(("python-", "worker-", "ImportSheet-"))
        }
        wait_until(lambda: wanted <= set(phone.page.evaluate(LOADED)), "every file of the app")

    phone.page.evaluate("location.hash = '/'")
    phone.tap("Save or restore everything")
    with phone.page.expect_download():
        phone.tap("Save everything")
    phone.tap("Close", "Results")
    expect(phone.page.locator(".results-games")).to_be_visible()

    guest.tap("Results", "Try again")
    guest.shows("cannot be reloaded without it")
