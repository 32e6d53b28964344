"""The app puts a card's phrases together into sentences."""

from playwright.sync_api import expect

from tests.browser.mars.steps import midway, pick_card


def test_a_card_reads_from_its_requirement_to_its_points(new_phone):
    phone = midway(new_phone())
    pick_card(phone, "147")
    expect(phone.page.locator("dialog")).to_contain_text(
        "Needs 8% oxygen. Anyone's production [plants −1], resources here +1. "
        "Effect: when you place any greenery → resources here +1. 1 VP per 2 resources here."
    )


def test_a_card_reads_in_japanese(new_phone):
    phone = midway(new_phone(locale="ja-JP"))
    phone.tap("カードをプレイ")
    phone.type("101")
    expect(phone.page.locator("dialog")).to_contain_text(
        "アクション: 電力 −4、建材 +1、酸素濃度 +1%。"
    )
