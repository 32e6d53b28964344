"""Joining, watching, seats and languages."""

import json
import re
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.api.samples import project
from tests.browser.mars.helpers import OPENING, expect_stock, join_mars


def test_the_link_in_the_qr_code_joins_and_then_leaves_the_address_bar(new_phone):
    ada, ben = new_phone(), new_phone()
    table = join_mars(ada)
    link = ada.call_api(f"/tables/{table['id']}/invitation", token=table["token"])["link"]
    ben.page.goto(link)
    ben.tap("Ben")
    expect_stock(ben, steel=20)
    assert link.partition("=")[2] not in ben.page.url


def test_opening_a_table_fetches_it_and_its_log_once(new_phone):
    phone = new_phone()
    table = join_mars(phone)
    paths = []
    phone.page.on("request", lambda request: paths.append(urlsplit(request.url).path))
    with phone.page.expect_request(re.compile("/events")):
        phone.page.reload()
    root = f"/api/v1/tables/{table['id']}"
    assert (paths.count(root), paths.count(f"{root}/log")) == (1, 1)


def test_a_wrong_code_is_explained(new_phone):
    phone = new_phone()
    phone.fill("Join code", "AAAA-AAAA")
    phone.tap("Join")
    phone.shows("No table has that code.")


def test_a_japanese_phone_gets_the_app_and_its_breaches_in_japanese(new_phone):
    phone = new_phone(locale="ja-JP")
    join_mars(phone, seat="全員")
    phone.tap("カードをプレイ")
    phone.type("114")
    phone.shows("酸素濃度7%以上が必要ですが、現在は0%です。")


def test_the_language_can_be_switched_at_the_table(new_phone):
    phone = new_phone()
    table = join_mars(phone, [*OPENING, project()])
    phone.shows("Ada: Power Plant project")
    phone.tap("Menu", "日本語", "閉じる")
    phone.shows("Ada: 標準プロジェクト「発電所の設置」")
    phone.call_api(f"/tables/{table['id']}/undo", {"id": "by-stream", "seen": 3}, table["token"])
    phone.shows("取り消しました: Ada: 標準プロジェクト")
    phone.shows("第1世代")
    phone.shows("建材")


def test_html_or_a_placeholder_in_a_name_is_shown_as_text(new_phone):
    phone = new_phone()
    phone.join_new_table("mars", ["<b>Ada</b> $what", "Ben"])
    phone.enter("CrediCor", "0")
    phone.shows("<b>Ada</b> $what: CrediCor")


def test_another_players_seat_is_taken_over_in_two_taps(new_phone):
    phone = new_phone()
    join_mars(phone, seat="Ada")
    before = phone.taps
    phone.tap("Ben", "Take this seat")
    assert phone.taps - before == 2
    phone.page.reload()
    expect_stock(phone, steel=20)
    phone.lacks("Entering for")


def test_a_shared_phone_shows_the_active_player(new_phone):
    phone = new_phone()
    join_mars(phone)
    expect_stock(phone, steel=0)
    phone.enter("Pass")
    expect_stock(phone, steel=20)


def test_the_start_screen_lists_this_phones_tables(new_phone):
    phone = new_phone()
    join_mars(phone)
    phone.tap("Menu", "All tables", "Ada, Ben")
    expect_stock(phone, megacredits=45)


def test_a_watch_link_follows_the_game_and_offers_no_way_to_change_it(new_phone):
    ada, tablet = new_phone(), new_phone(width=1024)
    join_mars(ada)
    ada.tap("Invite", "Make a watch link")
    tablet.page.goto(ada.top_layer.get_by_role("link").get_attribute("href"))
    ada.enter("Close", "Standard projects", "Asteroid")
    tablet.shows("Temperature to −28 °C.")
    for control in ("Undo", "Pass", "Invite", "Correct something"):
        expect(tablet.button(control)).to_have_count(0)


def test_the_creator_removes_a_device_and_changes_the_code(new_phone):
    ada, ben = new_phone(), new_phone()
    ada.fill_new_table("Terraforming Mars", ["Ada", "Ben"])
    ada.tap("Start")
    ben.join(code := ada.join_code(), "Ben")
    ada.tap("Ada", "Menu", "Devices and join code", "Remove Ben's phone (Device 2)", "Remove it")
    ada.tap("Change the code")
    ben.shows("this device has not joined it")
    ada.lacks(code)


def test_the_end_screen_has_a_chart_and_a_link_to_bg_stats(new_phone):
    phone = new_phone()
    moves = [{"type": "play_card", "player": "p1", "card": "tardigrades"}]
    for first, second in (("p2", "p1"), ("p2", "p1")):
        moves += [{"type": "pass", "player": seat} for seat in (first, second)]
        moves += [{"type": "buy_cards", "player": seat, "count": 0} for seat in (first, second)]
    moves.append({"type": "adjust", "edits": [{"op": "set", "key": "phase", "value": "finished"}]})
    join_mars(phone, (*OPENING, *moves))

    chart = phone.top_layer.locator(".chart")
    expect(chart).to_have_attribute("aria-label", re.compile("^Generation 1: Ada 20, Ben 20; Gen"))
    link = phone.top_layer.get_by_role("link", name="BG Stats").get_attribute("href")
    play = json.loads(parse_qs(urlsplit(link).query)["data"][0])
    # Tied on points, and Ada has more money.
    assert [(p["name"], p["winner"]) for p in play["players"]] == [("Ada", True), ("Ben", False)]


def test_the_seats_stay_under_the_finger_when_the_invitation_arrives(new_phone):
    phone, requests = new_phone(), []
    phone.fill_new_table("Terraforming Mars", ["Ada", "Ben"])
    phone.page.route("**/invitation", lambda route: requests.append(route))
    with phone.page.expect_request("**/invitation"):
        phone.tap("Start")
    before = phone.button("Everyone").bounding_box()
    requests[0].continue_()
    assert phone.join_code()
    assert abs(phone.button("Everyone").bounding_box()["y"] - before["y"]) < before["height"] / 2
