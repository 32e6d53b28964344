"""Installing, updates and the wake lock at a secure address, and the size of the first load."""

import re
import shutil

from playwright.sync_api import expect

from tests.browser.mars.helpers import expect_stock, join_mars
from tests.processes import ROOT, Server, wait_until
from trackers.registry import GAMES

SECURE = "127.0.0.1"
HAS_SERVICE_WORKER = "() => navigator.serviceWorker.controller !== null"
HAS_WAITING_WORKER = (
    "navigator.serviceWorker.getRegistration().then(({waiting}) => Boolean(waiting))"
)


def test_the_app_is_installable(new_phone):
    phone = new_phone(host=SECURE)
    phone.page.wait_for_function(HAS_SERVICE_WORKER)
    devtools = phone.page.context.new_cdp_session(phone.page)
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    # A test's browser profile is always a private one.
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    for icon in phone.page.evaluate("fetch('/manifest.webmanifest').then(r => r.json())")["icons"]:
        script = "async (src) => (await createImageBitmap(await (await fetch(src)).blob())).width"
        assert icon["sizes"].startswith(f"{phone.page.evaluate(script, icon['src'])}x")


def test_with_the_server_gone_the_app_opens_to_the_last_state(new_phone, tmp_path):
    with Server(data=tmp_path) as server:
        phone = new_phone(server, host=SECURE)
        phone.page.wait_for_function(HAS_SERVICE_WORKER)
        join_mars(phone, seat="Ada")
        phone.enter("Sell patents", "2")
    phone.page.context.new_cdp_session(phone.page).send("Network.clearBrowserCache")
    phone.page.reload()
    expect_stock(phone, megacredits=47)
    phone.shows("Offline")


def test_a_new_release_takes_over_without_losing_a_waiting_entry(new_phone, tmp_path):
    for package in ("api", "trackers"):
        shutil.copytree(ROOT / package, tmp_path / package)
    page, worker = (tmp_path / "api" / "static" / name for name in ("index.html", "sw.js"))
    server = Server(
        data=tmp_path / "games", env={"PYTHONPATH": str(tmp_path), "PYTHONSAFEPATH": "1"}
    )
    with server:
        phone = new_phone(server, host=SECURE)
        phone.page.wait_for_function(HAS_SERVICE_WORKER)
        join_mars(phone, seat="Ada")
        phone.page.route("**/moves", lambda route: route.abort())
        phone.tap("Sell patents", "2")
        phone.shows("1 waiting")

        page.write_text(page.read_text().replace("<title>", "<title>New "))
        worker.write_text(re.sub(r'(index\.html",revision:")', r"\g<1>0", worker.read_text()))
        phone.tap("Menu")
        phone.set_hidden(False)
        wait_until(lambda: phone.page.evaluate(HAS_WAITING_WORKER), "the new release to be fetched")
        phone.set_hidden(True)
        # This also lets the last requests end. One in flight can hold Chromium up for minutes.
        phone.page.wait_for_timeout(2000)
        expect(phone.page).to_have_title("Tablekeeper")
        phone.tap("Close")
        expect(phone.page.locator("dialog[open]")).to_have_count(0)
        phone.set_hidden(True)
        expect(phone.page).to_have_title("New Tablekeeper")
        phone.page.unroute("**/moves")
        expect_stock(phone, megacredits=47)


def test_the_screen_is_kept_awake_at_a_table(new_phone):
    phone = new_phone(host=SECURE)
    phone.page.evaluate(
        """() => {
            window.locks = [];
            navigator.wakeLock.request = async () => locks[locks.push(new EventTarget()) - 1];
        }"""
    )
    join_mars(phone)
    phone.tap("Menu")
    phone.page.wait_for_function("() => locks.length === 1")
    phone.set_hidden(True)
    phone.page.evaluate("locks[0].dispatchEvent(new Event('release'))")
    phone.set_hidden(False)
    assert phone.page.evaluate("locks.length") == 2


def test_the_first_load_is_at_most_70_kb_and_has_no_game_screens(new_phone):
    phone = new_phone()
    phone.shows("Terraforming Mars")
    loaded = phone.page.evaluate(
        """["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
            .map(({name, encodedBodySize}) => [name, encodedBodySize])"""
    )
    assert all(url.startswith(phone.address) for url, _ in loaded)
    assert sum(size for _, size in loaded) <= 70_000
    assets = [url.rpartition("/")[2] for url, _ in loaded if url.endswith((".js", ".css"))]
    assert assets
    assert not [name for name in assets if name.partition("-")[0] in {game.id for game in GAMES}]
