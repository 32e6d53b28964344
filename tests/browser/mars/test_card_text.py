"""The app puts a card's phrases together into icons and into sentences."""

import re

from playwright.sync_api import expect

from tests.browser.mars.helpers import join_in_action_phase, join_mars, pick_card
from tests.trackers.mars.words import placeholders
from trackers.service.language import catalogue

WORDS = catalogue("en", "mars")
PICTURES = """(all) => all.map((card) => {
    const pictures = card.querySelector(".pictures");
    const texts = (query) => [...pictures.querySelectorAll(query)].map((each) => each.textContent);
    return {
        tokens: [...pictures.querySelectorAll(".token")].map((each) => each.dataset.of),
        has_money: Boolean(pictures.querySelector(".picture-money")),
        figures: texts("span:not(:has(*))").join(" "),
        words: texts(".picture-words").join(" "),
    };
})"""
# A few of these are drawn one by one, with no figure.
REPEATED = re.compile("raise_(temperature|oxygen|venus)|has_tags|min_cities|send_delegates")


def worded_facts(fact, code="", name=""):
    if isinstance(fact, list):
        for each in fact:
            yield from worded_facts(each)
    elif isinstance(fact, dict):
        for blank in placeholders(WORDS[f"gist.{fact['code']}"]):
            yield from worded_facts(fact["facts"][blank], fact["code"], blank)
    else:
        yield code, name, str(fact)


def left_out(card, picture):
    """The figures, resources, tags and tiles that a card's words have and its picture lacks."""
    figures = re.findall(r"\d+", picture["figures"])
    for code, name, fact in worded_facts(card["gist"]):
        if name in ("resource", "tag", "tile"):
            is_drawn = picture["has_money"] if fact == "megacredits" else fact in picture["tokens"]
            if not is_drawn and WORDS[f"{name}.{fact}"] not in picture["words"]:
                yield fact
        elif fact[-1].isdigit() and not REPEATED.match(code) and fact.lstrip("+−") not in figures:
            yield fact


def test_every_card_of_every_box_shows_all_its_facts_in_icons_or_else_in_words(new_phone):
    phone = new_phone()
    listed = phone.call_api("/games/mars/cards")
    # The opening screen lists every corporation, so for once every card is one.
    dealt = {"kind": "corporation", "expansion": "base", "needs": [], "replaces": None}
    cards = [card | dealt | {"corporate_era": False} for card in listed["cards"]]
    phone.page.route("**/mars/cards*", lambda route: route.fulfill(json=listed | {"cards": cards}))
    join_mars(phone, (), seat="Ada")
    pictures = phone.page.locator(".row:has(.card-text)").evaluate_all(PICTURES)
    pairs = list(zip(cards, pictures, strict=True))
    assert [(c["id"], fact) for c, picture in pairs for fact in left_out(c, picture)] == []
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


def test_a_card_reads_from_its_requirement_to_its_points(new_phone):
    phone = join_in_action_phase(new_phone())
    pick_card(phone, "147")
    expect(phone.page.locator("dialog")).to_contain_text(
        "Needs 8% oxygen. Anyone's production [plants −1], resources here +1. "
        "Effect: when you place any greenery → resources here +1. 1 VP per 2 resources here."
    )


def test_a_card_reads_in_japanese(new_phone):
    phone = join_in_action_phase(new_phone(locale="ja-JP"))
    phone.tap("カードをプレイ")
    phone.type("101")
    expect(phone.page.locator("dialog")).to_contain_text(
        "アクション: 電力 −4、建材 +1、酸素濃度 +1%。"
    )
