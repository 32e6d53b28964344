"""The app with no server behind it."""

from playwright.sync_api import expect

from tests.browser.godzilla.steps import play_a_whole_game
from tests.browser.phones import has_rules
from tests.browser.screen import Screen
from tests.browser.site import SUB_PATH, published
from tests.browser.test_installing import CONTROLLED

DROP_TRACKERS = """() => new Promise((resolve) => {
    indexedDB.open("tablekeeper.rules").onsuccess = ({target: {result}}) => {
        const files = result.transaction("files", "readwrite").objectStore("files");
        files.delete(IDBKeyRange.bound("rules/trackers", "rules/u")).onsuccess = () => resolve();
    };
})"""


def test_the_site_installs_under_a_sub_path_and_plays_a_whole_game_with_no_network(
    browser, tmp_path
):
    with published(tmp_path) as (address, asked):
        phone = Screen(browser, address)
        # The worker warns of what it has worked round, such as a snapshot that does not load.
        said = []
        phone.page.on("console", lambda message: said.append((message.type, message.text)))
        phone.shows("Terraforming Mars")
        phone.page.wait_for_function(CONTROLLED)
        devtools = phone.page.context.new_cdp_session(phone.page)
        errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {error["errorId"] for error in errors} <= {"in-incognito"}
        has_rules(phone, "ready")
        assert len([path for path in asked if "/rules/" in path]) == 3

        # A new release brings its rules with it, since it may first run with no network.
        with (tmp_path / SUB_PATH / "sw.js").open("a") as worker:
            worker.write("// New")
        phone.page.evaluate("document.title = 'Old'")
        phone.set_hidden(False)
        expect(phone.page).to_have_title("Tablekeeper")
        has_rules(phone, "ready")
        phone.page.evaluate(DROP_TRACKERS)
    assert all(path.startswith(f"/{SUB_PATH}/") for path in asked)
    assert sum(file.stat().st_size for file in tmp_path.rglob("*.bin")) < 7_500_000

    with phone.page.context as context:
        context.set_offline(True)
        devtools.send("Network.clearBrowserCache")
        phone.page.reload()
        play_a_whole_game(phone, "Start")
        phone.page.reload()
        assert phone.score_sheet()["Total"] == [3, 3]
        phone.tap("Results")
        expect(phone.page.get_by_role("table", name="Kaiju")).to_contain_text("Mothra")
    assert phone.errors == []
    assert [text for kind, text in said if kind == "warning"] == []
