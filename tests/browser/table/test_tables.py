"""Joining, watching, devices, seats and languages."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.api.samples import enter, project
from tests.browser.mars.helpers import OPENING, expect_stock, join_mars
from tests.browser.support.connection import stall_requests
from tests.browser.table.helpers import creator_of


def create_table(phone, server):
    """The phone does not join it. It sends the request, so that links have its address."""
    table = phone.call_api("/tables", {"game": "mars", "players": ["Ada", "Ben"]})
    enter(creator_of(server, table), *OPENING)
    return table


def test_a_wrong_code_is_explained_and_the_qr_codes_link_joins(new_phone, server):
    phone = new_phone()
    phone.fill("Join code", "AAAA-AAAA")
    phone.tap("Join")
    phone.shows("No table has that code.")
    phone.tap("OK")

    table = create_table(phone, server)
    link = phone.call_api(f"/tables/{table['id']}/invitation", token=table["token"])["link"]
    phone.page.goto(link)
    phone.tap("Ben")
    expect_stock(phone, steel=20)
    assert link.partition("=")[2] not in phone.page.url


def test_a_table_reopens_from_the_list_or_a_reload_with_the_seat_taken_last(new_phone):
    phone = new_phone()
    table = join_mars(phone, seat="Ada")
    phone.tap("Menu", "All tables", "Ada, Ben")
    expect_stock(phone, megacredits=45)

    before = phone.taps
    phone.tap("Ben", "Take this seat")
    assert phone.taps - before == 2

    # Opening the table fetches it and its log only once.
    paths = []
    phone.page.on("request", lambda request: paths.append(urlsplit(request.url).path))
    with phone.page.expect_request(re.compile("/events")):
        phone.page.reload()
    root = f"/api/v1/tables/{table['id']}"
    assert (paths.count(root), paths.count(f"{root}/log")) == (1, 1)
    expect_stock(phone, steel=20)
    phone.lacks("Entering for")


def test_a_japanese_phone_gets_the_app_and_its_breaches_in_japanese(new_phone):
    phone = new_phone(locale="ja-JP")
    join_mars(phone)
    phone.tap("カードをプレイ")
    phone.type("114")
    phone.shows("酸素濃度7%以上が必要ですが、現在は0%です。")


def test_the_language_can_be_switched_at_the_table_and_names_stay_plain_text(new_phone):
    phone, ada = new_phone(), "<b>Ada</b> $what"
    table = phone.join_new_table("mars", [ada, "Ben"], [*OPENING, project()])
    phone.shows(f"{ada}: Power Plant project")
    phone.tap("Menu", "日本語", "閉じる")
    phone.shows(f"{ada}: 標準プロジェクト「発電所の設置」")
    phone.call_api(f"/tables/{table['id']}/undo", {"id": "by-stream", "seen": 3}, table["token"])
    phone.shows(f"取り消しました: {ada}: 標準プロジェクト")
    phone.shows("第1世代")
    phone.shows("建材")


def test_a_watch_link_follows_the_game_and_offers_no_way_to_change_it(new_phone, server):
    tablet = new_phone(width=1024)
    table = create_table(tablet, server)
    tablet.page.goto(tablet.call_api(f"/tables/{table['id']}/watchers", {}, table["token"])["link"])
    tablet.shows("Ben: Interplanetary Cinematics")
    enter(creator_of(server, table), project("asteroid"))
    tablet.shows("Temperature to −28 °C.")
    for control in ("Undo", "Pass", "Invite", "Correct something"):
        expect(tablet.button(control)).to_have_count(0)


def test_the_seats_stay_under_the_finger_when_the_invitation_arrives(new_phone):
    phone = new_phone()
    phone.visit("/new/mars")
    requests = stall_requests(phone, "invitation")
    with phone.page.expect_request("**/invitation"):
        phone.tap("Start")
    before = phone.button("Everyone").bounding_box()
    requests[0].continue_()
    assert phone.join_code()
    assert abs(phone.button("Everyone").bounding_box()["y"] - before["y"]) < before["height"] / 2


def test_the_creator_sees_each_device_once_removes_one_and_changes_the_code(new_phone):
    ada, ben = new_phone(), new_phone()
    ada.fill_new_table("Terraforming Mars", ["Ada", "Ben"])
    ada.tap("Start")
    with ben.page.expect_response("**/seat"):
        ben.join(code := ada.join_code(), "Ben")
    ben.page.goto(ben.address)
    ben.fill("Join code", code)
    ben.tap("Join")
    ben.expect_revision(0)
    with ben.page.expect_response("**/watchers") as watcher:
        ben.tap("Invite", "Make a watch link")
    link = ben.top_layer.get_by_role("link")
    expect(link).to_be_visible()
    expect(link).to_have_attribute("href", watcher.value.json()["link"])

    ada.tap("Ada", "Menu", "Devices and join code")
    listed = ["Ben's phone (Device 2)", "Watch link 3, made by Ben's phone (Device 2)"]
    expect(ada.page.locator("dialog .row-text")).to_have_text(listed)
    ada.tap("Remove Ben's phone (Device 2)", "Cancel")
    expect(ada.page.locator("dialog .row-text")).to_have_text(listed)
    ada.tap("Remove Ben's phone (Device 2)", "Remove it", "Change the code")
    ben.shows("this device has not joined it")
    ada.lacks(code)
