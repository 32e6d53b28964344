"""Insecta with counters only, on one shared phone."""

from playwright.sync_api import expect

from tests.browser.support.audit import find_faults


def test_one_tap_per_turn_sets_the_turn_order_and_the_score_sheet_is_prefilled(new_phone):
    phone = new_phone()
    ben = {"track": 7, "fragments": 2, "counted": {"insect": 11}}
    rest = {"options": {"tracking": "counters"}, "position": {"players": {"p2": ben}}}
    phone.join_new_table("insecta", ["Ada", "Ben"], **rest)
    phone.enter("3", max_taps=1)
    phone.enter("1", max_taps=1)
    phone.shows("Order of round 2")
    expect(phone.page.locator(".insecta-one-row button")).to_have_text(["Ben", "Ada"])
    assert not find_faults(phone)
    phone.enter("More: Insects", max_taps=1)
    phone.shows("Last round")

    phone.tap("End the game")
    phone.shows("Ben's fragments: 2")
    expect(phone.top_layer.get_by_label("Score track").last).to_have_value("7")
    phone.top_layer.get_by_label("VP for fragments").last.fill("4")
    phone.tap("Add it up")
    phone.shows("Ada · Favourite insects:")
    for label, figures in ("Favourite insects", "10"), ("Continents collected", "45"):
        for index, figure in enumerate(figures):
            phone.top_layer.get_by_label(label).nth(index).fill(figure)
    phone.enter("Add it up")
    phone.shows("Ben wins")
    assert phone.score_sheet()["Total"] == [2, 7 + 5 + 4]
