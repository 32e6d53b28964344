"""The static site, which has no API server."""

import pytest
from playwright.sync_api import expect

from tests.browser.godzilla.helpers import play_a_whole_game
from tests.browser.platform.test_installing import HAS_SERVICE_WORKER
from tests.browser.support.phone import Phone
from tests.browser.support.rules_on_phone import expect_rules_status
from tests.browser.support.static_site import SUB_PATH, build_site, publish_site, serve_folder

PUT_AND_LIST_KEYS = """([name, store, added]) => new Promise((resolve) => {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => opening.result.createObjectStore(store);
    opening.onsuccess = ({target: {result}}) => {
        const values = result.transaction(store, "readwrite").objectStore(store);
        for (const [key, value] of Object.entries(added)) values.put(value, key);
        values.getAllKeys().onsuccess = ({target}) => resolve(target.result);
        result.close();
    };
})"""
PUT_IN_CACHE = (
    "([name, url]) => caches.open(name).then((cache) => cache.put(url, new Response('cut')))"
)
LIST_CACHE = "async (name) => (await (await caches.open(name)).keys()).map(({url}) => url)"
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing;
    await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    return worker.state;
}"""
IS_ACTIVATED = """(script) => {
    const {controller} = navigator.serviceWorker;
    return controller?.scriptURL === script && controller.state === "activated";
}"""
# Downloads the rules but does not start them, which would take seconds.
FETCH_ONLY = """{
    const {postMessage} = Worker.prototype;
    Worker.prototype.postMessage = function (message, ports) {
        postMessage.call(this, {...message, start: false}, ports);
    };
}"""


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    build_site(folder := tmp_path_factory.mktemp("site"))
    return folder


def indexeddb_keys(phone, database, store, added=None):
    return phone.page.evaluate(PUT_AND_LIST_KEYS, [database, store, added or {}])


def stored_rules(phone, path):
    keys = indexeddb_keys(phone, f"tablekeeper.rules {path}", "files")
    return {key.removeprefix("rules/") for key in keys if key.startswith("rules/trackers")}


def truncate(file):
    file.write_bytes(file.read_bytes()[:-100])


def test_the_site_installs_under_a_sub_path_and_plays_a_whole_game_with_no_network(
    browser, site, tmp_path
):
    folder = tmp_path / SUB_PATH
    first = publish_site(site, folder)
    with serve_folder(tmp_path) as (host, requested):
        address = f"{host}{SUB_PATH}/"
        phone = Phone(browser, address)
        # The worker logs a warning for each fallback, such as a snapshot that does not load.
        messages = []
        phone.page.on("console", lambda message: messages.append((message.type, message.text)))
        phone.shows("Terraforming Mars")
        phone.page.wait_for_function(HAS_SERVICE_WORKER)
        devtools = phone.page.context.new_cdp_session(phone.page)
        errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {error["errorId"] for error in errors} <= {"in-incognito"}
        expect_rules_status(phone, "ready")
        assert len([path for path in requested if "/rules/" in path]) == 3

        assert sum(file.stat().st_size for file in folder.rglob("*.bin")) < 7_500_000

        # An update downloads its rules too, since its first run may be offline.
        phone.tap("Save or restore everything")
        waiting = publish_site(site, folder, "a")
        assert phone.page.evaluate(UPDATE) == "installed"
        # An update with truncated rules or scripts is not installed, and deletes nothing.
        truncate(publish_site(site, folder, "b"))
        assert phone.page.evaluate(UPDATE) == "redundant"
        assert stored_rules(phone, f"/{SUB_PATH}/") == {first.name, waiting.name}
        publish_site(site, folder, "c")
        truncate(next(folder.glob("assets/worker-*")))
        assert phone.page.evaluate(UPDATE) == "redundant"
        assert not [
            path
            for path in requested[requested.index(f"/{SUB_PATH}/rules/{waiting.name}") :]
            if "python-" in path
        ]
    assert all(path.startswith(f"/{SUB_PATH}/") for path in requested)

    with phone.page.context as context:
        context.set_offline(True)
        devtools.send("Network.clearBrowserCache")
        phone.page.evaluate("document.title = 'Old'")
        phone.tap("Close")
        expect(phone.page.locator("dialog[open]")).to_have_count(0)
        phone.set_hidden(True)
        expect(phone.page).to_have_title("Tablekeeper")
        expect_rules_status(phone, "ready")
        assert stored_rules(phone, f"/{SUB_PATH}/") == {waiting.name}
        play_a_whole_game(phone, "Start")
        phone.page.reload()
        assert phone.score_sheet()["Total"] == [3, 3]
        phone.tap("Results")
        expect(phone.page.get_by_role("table", name="Kaiju")).to_contain_text("Mothra")
    assert phone.errors == []
    assert [text for kind, text in messages if kind == "warning"] == []


def test_two_sites_on_one_host_use_separate_storage_and_paths(browser, site, tmp_path):
    at_root, below = publish_site(site, tmp_path, "a"), publish_site(site, tmp_path / SUB_PATH, "b")
    (tmp_path / "blog").mkdir()
    (tmp_path / "blog" / "index.html").write_text("A blog")
    with serve_folder(tmp_path) as (host, _):
        phone = Phone(browser, f"{host}blog/")
        phone.page.add_init_script(FETCH_ONLY)
        indexeddb_keys(phone, "keyval-store", "keyval", {"draft": "A post", "games": ["Go"]})
        phone.page.evaluate(PUT_IN_CACHE, ["python", "/blog/python.html"])
        # Release 0.2.0 may have cached a truncated file.
        phone.page.evaluate(PUT_IN_CACHE, ["rules-ahead", f"/rules/{at_root.name}"])

        for path in f"{SUB_PATH}/", "?from=blog":
            phone.page.goto(host + path)
            expect_rules_status(phone, "downloaded")
            script = f"{host}{path.partition('?')[0]}sw.js"
            phone.page.wait_for_function(IS_ACTIVATED, arg=script)
        phone.page.goto(f"{host}blog/")
        phone.shows("A blog")

    with phone.page.context as context:
        assert indexeddb_keys(phone, "keyval-store", "keyval") == ["draft", "games"]
        assert phone.page.evaluate(LIST_CACHE, "python") == [f"{host}blog/python.html"]
        assert phone.page.evaluate(LIST_CACHE, "rules-ahead") == []
        assert stored_rules(phone, "/") == {at_root.name}
        assert stored_rules(phone, f"/{SUB_PATH}/") == {below.name}
        context.set_offline(True)
        for path in f"{SUB_PATH}/", "?from=blog":
            phone.page.goto(host + path)
            expect_rules_status(phone, "downloaded")
    assert phone.errors == []
