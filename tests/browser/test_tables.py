"""Joining, languages, and a server that goes away."""

from tests.browser.mars import has, pick_card, sit_down
from tests.processes import Server


def test_the_link_in_the_qr_code_joins_and_then_leaves_the_address_bar(new_phone):
    ada, ben = new_phone(), new_phone()
    table = sit_down(ada)
    link = ada.call(f"/tables/{table['id']}/invitation", token=table["token"])["link"]
    ben.page.goto(link)
    ben.tap("Ben")
    has(ben, steel=20)
    assert link.partition("=")[2] not in ben.page.url


def test_a_wrong_code_is_explained(new_phone):
    phone = new_phone()
    phone.fill("Join code", "AAAA-AAAA")
    phone.tap("Join")
    phone.shows("No table has that code.")


def test_a_japanese_phone_gets_the_app_and_its_breaches_in_japanese(new_phone):
    phone = new_phone(locale="ja-JP")
    sit_down(phone, seat="全員")
    phone.tap("カードをプレイ")
    phone.type("114")
    phone.shows("酸素濃度7%以上が必要ですが、現在は0%です。")


def test_the_language_can_be_switched_at_the_table(new_phone):
    phone = new_phone()
    sit_down(phone)
    phone.tap("Menu", "日本語", "閉じる")
    phone.shows("第1世代")
    phone.shows("建材")


def test_a_name_stays_text(new_phone):
    phone = new_phone()
    phone.sit_down("mars", ["<b>Ada</b> $what", "Ben"])
    phone.enter("CrediCor", "0")
    phone.shows("<b>Ada</b> $what: CrediCor")


def test_phones_carry_on_when_the_server_comes_back(new_phone, tmp_path):
    with Server(data=tmp_path) as server:
        ada, ben = new_phone(server), new_phone(server)
        ben.join(sit_down(ada, seat="Ada")["code"], "Ben")
        pick_card(ada, "119")
        ada.shows("2 M€")
        server.kill()
        ada.tap("Confirm")
        ben.shows("Offline")
        server.start()
        ada.tap("Try again")
        ben.shows("Ada: Dust Seals")
        has(ada, megacredits=43)
