"""The host's key, a restored backup and the content security policy, as a phone sees them."""

import json

from playwright.sync_api import expect

from tests.api.samples import enter
from tests.api.server_client import ServerClient
from tests.browser.mars.helpers import expect_stock, join_mars
from tests.browser.support import audit
from tests.browser.support.connection import go_offline, reconnect
from tests.client import TableClient
from tests.processes import Server, run_command
from tests.trackers.mars.scenario import sell


def test_the_hosts_key_is_asked_for_once(new_phone, tmp_path, embedded_http):
    game = tmp_path / "game.json"
    # Large enough that the server rejects it before the upload ends.
    game.write_bytes(TableClient.start(embedded_http).get("/export").data.ljust(8_000_000))
    with Server("--key", "red-planet", data=tmp_path / "served") as server:
        phone = new_phone(server)
        phone.fill_new_table("Terraforming Mars", ["Ada", "Ben"])
        phone.tap("Start")
        phone.shows("A key is needed")
        phone.tap("Close", "Start")
        phone.fill("Host's key", "合言葉 blue")
        assert audit.find_faults(phone) == []
        phone.tap("OK")
        phone.shows("That key was not accepted")
        phone.fill("Host's key", " ｒｅｄ－ｐｌａｎｅｔ ")
        phone.tap("OK", "Ada")

        phone.page.goto(phone.address)
        phone.page.locator("input[type=file]").set_input_files(game)
        phone.tap("Ben")

        other = new_phone(server, locale="ja-JP")
        other.page.locator("input[type=file]").set_input_files(game)
        other.fill("主催者のキー", "red-planet")
        other.tap("OK", "Ben")
        other.expect_revision(0)


def test_phones_reload_the_table_after_a_restore_to_an_earlier_revision(new_phone, tmp_path):
    store_location = {"data": tmp_path / "games"}
    with Server(**store_location) as server:
        ada, ben = new_phone(server), new_phone(server)
        table = join_mars(ada, seat="Ada")
        ben.join(table["code"], "Ada")
        ben.expect_revision(2)
        assert run_command("backup", tmp_path / "backup", **store_location).returncode == 0
        ada.enter("Sell patents", "3")
        ben.shows("Cards sold: 3")
        go_offline(ada)
        ada.tap("Sell patents", "1")

        assert (
            run_command("restore", tmp_path / "backup", "--overwrite", **store_location).returncode
            == 0
        )
        # A different move brings the table back to the revision that both phones have.
        enter(TableClient(ServerClient(server), table["id"], table["token"]), sell(2))
        ben.shows("Cards sold: 2")
        expect_stock(ben, megacredits=47)
        reconnect(ada)
        ada.shows("restored from a backup")
        expect_stock(ada, megacredits=47)
        ada.enter("Try again")
        expect_stock(ben, megacredits=48)


def test_html_in_a_name_or_note_is_shown_as_text_and_an_injected_script_does_not_run(new_phone):
    name = "<img src=x onerror=alert(1)>"
    edits = [{"op": "set", "key": "oxygen", "value": 1}]
    phone = new_phone()
    phone.join_new_table(
        "mars", [name, "Ben"], [{"type": "adjust", "edits": edits, "note": f"{name}!"}]
    )
    phone.shows(f"{name}!")
    expect(phone.page.locator("img[src=x]")).to_have_count(0)

    inject = """() => new Promise((resolve) => {
        addEventListener("securitypolicyviolation", () => resolve(window.ran ?? false));
        document.body.append(Object.assign(document.createElement("script"), {text: "ran = true"}));
        if (window.ran) resolve(true);
    })"""
    assert phone.page.evaluate(inject) is False
    assert "Content Security Policy" in phone.errors.pop()


def test_the_interactive_docs_start_a_table(new_phone):
    phone = new_phone(width=1000, is_mobile=False)
    phone.page.goto(f"{phone.address}/api/v1/docs")
    phone.page.get_by_text("Start a table", exact=True).click()
    phone.tap("Try it out", "Execute")
    reply = phone.page.locator(".live-responses-table .highlight-code code").first
    assert json.loads(reply.inner_text())["state"]["players"]["p1"]["name"] == "Ada"
