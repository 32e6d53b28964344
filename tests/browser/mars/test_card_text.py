"""A card's effects, shown as icons and as text."""

import re

from playwright.sync_api import expect

from tests.browser.mars.helpers import join_in_action_phase, join_mars, pick_card
from tests.trackers.mars.words import placeholders
from trackers.service.language import words_for

WORDS = words_for("en", "mars")
READ_ICONS = """(all) => all.map((card) => {
    const pictures = card.querySelector(".pictures");
    const texts = (query) => [...pictures.querySelectorAll(query)].map((each) => each.textContent);
    return {
        tokens: [...pictures.querySelectorAll(".token")].map((each) => each.dataset.of),
        has_money: Boolean(pictures.querySelector(".picture-money")),
        figures: texts("span:not(:has(*))").join(" "),
        words: texts(".picture-words").join(" "),
    };
})"""
# Small amounts of these are drawn as repeated icons, with no number.
REPEATED = re.compile("raise_(temperature|oxygen|venus)|has_tags|min_cities|send_delegates")


def facts_in_text(fact, code="", name=""):
    if isinstance(fact, list):
        for each in fact:
            yield from facts_in_text(each)
    elif isinstance(fact, dict):
        for placeholder in placeholders(WORDS[f"gist.{fact['code']}"]):
            yield from facts_in_text(fact["facts"][placeholder], fact["code"], placeholder)
    else:
        yield code, name, str(fact)


def facts_missing_from_icons(card, picture):
    """The figures, resources, tags and tiles that are in a card's text but not in its icons."""
    figures = re.findall(r"\d+", picture["figures"])
    for code, name, fact in facts_in_text(card["gist"]):
        if name in ("resource", "tag", "tile"):
            is_drawn = picture["has_money"] if fact == "megacredits" else fact in picture["tokens"]
            if not is_drawn and WORDS[f"{name}.{fact}"] not in picture["words"]:
                yield fact
        elif fact[-1].isdigit() and not REPEATED.match(code) and fact.lstrip("+−") not in figures:
            yield fact


def test_every_card_shows_all_its_facts_as_icons_or_text(new_phone):
    phone = new_phone()
    reply = phone.call_api("/games/mars/cards")
    # Make every card a corporation, because the opening screen lists all of those.
    as_corporation = {"kind": "corporation", "expansion": "base", "needs": [], "replaces": None}
    cards = [card | as_corporation | {"corporate_era": False} for card in reply["cards"]]
    phone.page.route("**/mars/cards*", lambda route: route.fulfill(json=reply | {"cards": cards}))
    join_mars(phone, (), seat="Ada")
    pictures = phone.page.locator(".row:has(.card-text)").evaluate_all(READ_ICONS)
    pairs = list(zip(cards, pictures, strict=True))
    assert [
        (c["id"], fact) for c, picture in pairs for fact in facts_missing_from_icons(c, picture)
    ] == []
    assert [c["id"] for c, picture in pairs if re.search(r"undefined|NaN|\$", str(picture))] == []
    in_icons = [card for card, picture in pairs if not picture["words"]]
    assert len(in_icons) > len(cards) * 2 / 3


def test_the_words_can_be_shown_with_the_icons_in_every_list(new_phone):
    phone = join_in_action_phase(new_phone())
    pick_card(phone, "herb")
    words = phone.button("147 Herbivores").get_by_text("Needs 8% oxygen.")
    expect(words).to_have_class("visually-hidden")
    phone.tap_on(phone.top_layer.get_by_label("Show words with the icons"))
    expect(words).not_to_have_class("visually-hidden")


def test_card_text_has_the_requirement_effects_and_points_in_order(new_phone):
    phone = join_in_action_phase(new_phone())
    pick_card(phone, "147")
    expect(phone.page.locator("dialog")).to_contain_text(
        "Needs 8% oxygen. Anyone's production [plants −1], resources here +1. "
        "Effect: when you place any greenery → resources here +1. 1 VP per 2 resources here."
    )


def test_card_text_is_shown_in_japanese(new_phone):
    phone = join_in_action_phase(new_phone(locale="ja-JP"))
    phone.tap("カードをプレイ")
    phone.type("101")
    expect(phone.page.locator("dialog")).to_contain_text(
        "アクション: 電力 −4、建材 +1、酸素濃度 +1%。"
    )
