"""Mars with counters only."""

from playwright.sync_api import expect

from tests.browser.mars.helpers import fill_sheet, join_mars


def expect_counters(phone, **figures):
    for name, figure in figures.items():
        expect(
            phone.top_layer.get_by_role("button", name=f"{name}: {figure}", exact=True)
        ).to_be_visible()


def test_the_last_generation_is_paid_for_produced_and_scored_in_few_taps(new_phone):
    phone = new_phone()
    ada = {"stock": {"megacredits": 30, "steel": 5, "plants": 7, "heat": 8, "energy": 2}}
    position = {"temperature": 6, "oxygen": 13, "oceans": 8, "players": {"p1": ada}}
    join_mars(phone, (), seat="Ada", options={"tracking": "counters"}, position=position)

    phone.enter("Rates", "More: Worth of steel", "Less: Plants for a greenery", "Done")
    phone.enter("Pay with steel", "13", max_taps=2)
    expect_counters(phone, **{"Steel": 1, "M€": 29})
    phone.enter("Plants to greenery", max_taps=1)
    phone.enter("Heat to temperature", max_taps=1)
    phone.enter("Raise for nobody", "Oceans", max_taps=2)
    phone.shows("This is the last generation")
    phone.enter("All produce", max_taps=1)
    expect_counters(phone, **{"TR": 22, "M€": 29 + 22, "Heat": 2})

    with phone.expect_entry():
        phone.tap("End the game")
        phone.tap_on(phone.top_layer.get_by_label("Thermalist"))
        fill_sheet(phone, "Ada", {"Greenery tiles": 1})
        fill_sheet(phone, "Ben", {"Points on cards": 4})
        phone.tap("Add")
    assert phone.score_sheet()["Total"] == [22 + 1 + 5, 20 + 4]


def test_a_corporation_can_be_chosen_after_the_first_count(new_phone):
    phone = new_phone()
    counts = [
        {"type": "count", "player": seat, "counter": "steel", "by": 2} for seat in ("p1", "p2")
    ]
    join_mars(phone, counts, options={"tracking": "counters"})
    phone.enter("Corporation", "CrediCor", "0")
    expect_counters(phone, **{"M€": 57, "Steel": 2})
    with phone.expect_entry():
        phone.tap("Ben", "Corporation", "I have counted those", "Helion")
    expect_counters(phone, **{"M€": 0, "Steel": 2})
