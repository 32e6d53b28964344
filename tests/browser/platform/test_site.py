"""The app with no server behind it."""

import pytest
from playwright.sync_api import expect

from tests.browser.godzilla.helpers import play_a_whole_game
from tests.browser.platform.test_installing import CONTROLLED
from tests.browser.support.phone import Phone
from tests.browser.support.rules_on_phone import expect_rules_status
from tests.browser.support.static_site import SUB_PATH, build_site, publish_site, serve_folder

STORE = """([name, store, added]) => new Promise((resolve) => {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => opening.result.createObjectStore(store);
    opening.onsuccess = ({target: {result}}) => {
        const values = result.transaction(store, "readwrite").objectStore(store);
        for (const [key, value] of Object.entries(added)) values.put(value, key);
        values.getAllKeys().onsuccess = ({target}) => resolve(target.result);
        result.close();
    };
})"""
CACHE = "([name, url]) => caches.open(name).then((cache) => cache.put(url, new Response('cut')))"
CACHED = "async (name) => (await (await caches.open(name)).keys()).map(({url}) => url)"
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
# Starting the rules takes seconds, and they are fetched without it.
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


def keys_in(phone, database, store, added=None):
    return phone.page.evaluate(STORE, [database, store, added or {}])


def kept_rules(phone, path):
    keys = keys_in(phone, f"tablekeeper.rules {path}", "files")
    return {key.removeprefix("rules/") for key in keys if key.startswith("rules/trackers")}


def cut_short(file):
    file.write_bytes(file.read_bytes()[:-100])


def test_the_site_installs_under_a_sub_path_and_plays_a_whole_game_with_no_network(
    browser, site, tmp_path
):
    folder = tmp_path / SUB_PATH
    first = publish_site(site, folder)
    with serve_folder(tmp_path) as (host, asked):
        address = f"{host}{SUB_PATH}/"
        phone = Phone(browser, address)
        # The worker warns of what it has worked round, such as a snapshot that does not load.
        said = []
        phone.page.on("console", lambda message: said.append((message.type, message.text)))
        phone.shows("Terraforming Mars")
        phone.page.wait_for_function(CONTROLLED)
        devtools = phone.page.context.new_cdp_session(phone.page)
        errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {error["errorId"] for error in errors} <= {"in-incognito"}
        expect_rules_status(phone, "ready")
        assert len([path for path in asked if "/rules/" in path]) == 3

        assert sum(file.stat().st_size for file in folder.rglob("*.bin")) < 7_500_000

        # A new release brings its rules with it, since it may first run with no network.
        phone.tap("Save or restore everything")
        waiting = publish_site(site, folder, "a")
        assert phone.page.evaluate(UPDATE) == "installed"
        # One whose rules or scripts arrive cut short is not installed, and deletes nothing.
        cut_short(publish_site(site, folder, "b"))
        assert phone.page.evaluate(UPDATE) == "redundant"
        assert kept_rules(phone, f"/{SUB_PATH}/") == {first.name, waiting.name}
        publish_site(site, folder, "c")
        cut_short(next(folder.glob("assets/worker-*")))
        assert phone.page.evaluate(UPDATE) == "redundant"
        assert not [
            path
            for path in asked[asked.index(f"/{SUB_PATH}/rules/{waiting.name}") :]
            if "python-" in path
        ]
    assert all(path.startswith(f"/{SUB_PATH}/") for path in asked)

    with phone.page.context as context:
        context.set_offline(True)
        devtools.send("Network.clearBrowserCache")
        phone.page.evaluate("document.title = 'Old'")
        phone.tap("Close")
        expect(phone.page.locator("dialog[open]")).to_have_count(0)
        phone.set_hidden(True)
        expect(phone.page).to_have_title("Tablekeeper")
        expect_rules_status(phone, "ready")
        assert kept_rules(phone, f"/{SUB_PATH}/") == {waiting.name}
        play_a_whole_game(phone, "Start")
        phone.page.reload()
        assert phone.score_sheet()["Total"] == [3, 3]
        phone.tap("Results")
        expect(phone.page.get_by_role("table", name="Kaiju")).to_contain_text("Mothra")
    assert phone.errors == []
    assert [text for kind, text in said if kind == "warning"] == []


def test_copies_on_one_host_keep_to_their_own_storage_and_paths(browser, site, tmp_path):
    at_root, below = publish_site(site, tmp_path, "a"), publish_site(site, tmp_path / SUB_PATH, "b")
    (tmp_path / "blog").mkdir()
    (tmp_path / "blog" / "index.html").write_text("A blog")
    with serve_folder(tmp_path) as (host, _):
        phone = Phone(browser, f"{host}blog/")
        phone.page.add_init_script(FETCH_ONLY)
        keys_in(phone, "keyval-store", "keyval", {"draft": "A post", "games": ["Go"]})
        phone.page.evaluate(CACHE, ["python", "/blog/python.html"])
        # Release 0.2.0 may have cached a file that was cut short.
        phone.page.evaluate(CACHE, ["rules-ahead", f"/rules/{at_root.name}"])

        for path in f"{SUB_PATH}/", "?from=blog":
            phone.page.goto(host + path)
            expect_rules_status(phone, "kept")
            script = f"{host}{path.partition('?')[0]}sw.js"
            phone.page.wait_for_function(IS_ACTIVATED, arg=script)
        phone.page.goto(f"{host}blog/")
        phone.shows("A blog")

    with phone.page.context as context:
        assert keys_in(phone, "keyval-store", "keyval") == ["draft", "games"]
        assert phone.page.evaluate(CACHED, "python") == [f"{host}blog/python.html"]
        assert phone.page.evaluate(CACHED, "rules-ahead") == []
        assert kept_rules(phone, "/") == {at_root.name}
        assert kept_rules(phone, f"/{SUB_PATH}/") == {below.name}
        context.set_offline(True)
        for path in f"{SUB_PATH}/", "?from=blog":
            phone.page.goto(host + path)
            expect_rules_status(phone, "kept")
    assert phone.errors == []
