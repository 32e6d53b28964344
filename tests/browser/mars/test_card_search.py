"""The card search's order and rows. The app's catalogue.test.ts checks those of every card."""

from playwright.sync_api import expect

from tests.browser.mars.helpers import join_in_action_phase

HERBIVORES = (
    "Needs 8% oxygen. Anyone's production [plants −1], resources here +1. "
    "Effect: when you place any greenery → resources here +1. 1 VP per 2 resources here."
)


def test_the_best_match_comes_first_with_its_icons_and_text(new_phone):
    box = {"cards": {"unknown_1": {"name": "Solar", "kind": "automated", "cost": 3}}}
    phone = join_in_action_phase(new_phone(), box=box)
    names = phone.top_layer.locator(".card-title b")
    phone.tap("Play a card")
    for typed, name in {"Asteroid": "Asteroid", "そうし": "Herbivores", "solar": "Solar"}.items():
        phone.fill("Card name or number", typed)
        expect(names.first).to_have_text(name)
    # The unlisted card came before the longer listed names.
    expect(names.nth(1)).to_contain_text("Solar ")

    phone.fill("Card name or number", "herb")
    row = phone.button("147 Herbivores")
    for token in "oxygen", "plants", "greenery", "animals":
        expect(row.locator(f".pictures .token[data-of={token}]").first).to_be_visible()
    words = row.get_by_text("Needs 8% oxygen.")
    expect(words).to_have_class("visually-hidden")
    phone.tap_on(phone.top_layer.get_by_label("Show words with the icons"))
    expect(words).not_to_have_class("visually-hidden")
    phone.tap_on(row)
    expect(phone.top_layer.locator(".card-face")).to_contain_text(HERBIVORES)


def test_japanese_search_accepts_either_language_and_shows_unofficial_translations(new_phone):
    phone = join_in_action_phase(new_phone(locale="ja-JP"), {"corporation": "teractor"})
    phone.tap("カードをプレイ")
    for typed in ("きぎょうば", "企業買収", "acq"):
        phone.fill("カード名または番号", typed)
        expect(phone.button("106 企業買収")).to_contain_text("産出量［M€ +3］")
        expect(phone.button("106 企業買収").locator(".price")).to_have_text("7")
    phone.shows("独自の訳")
    phone.fill("カード名または番号", "101")
    expect(phone.top_layer.locator(".card-face")).to_contain_text(
        "アクション: 電力 −4、建材 +1、酸素濃度 +1%。"
    )
