"""Venus Next, and screens with many cards or expansions."""

from playwright.sync_api import expect

from tests.browser.mars.helpers import expect_stock, join_mars, pick_card, place_tile
from tests.trackers.mars.samples import colonies

VENUS = {"venus": True}
ACTIONS = (
    "dirigibles rotator_impacts aerial_mappers deuterium_export extractor_balloons extremophiles "
    "floating_habs forced_precipitation jet_stream_microscrappers thermophiles maxwell_base "
    "stratopolis stratospheric_birds sulphur_eating_bacteria venusian_insects"
)


def test_a_venus_generation_from_corporation_search_to_world_government(new_phone):
    phone = new_phone()
    phone.fill_new_table("Terraforming Mars", ["Ada", "Ben"])
    phone.tap_on(phone.page.get_by_label("Play with Venus Next"))
    phone.tap("Start", "Everyone")
    phone.fill("Card name or number", "aphro")
    phone.lacks("Helion")
    phone.enter("Aphrodite", "0", max_taps=2)
    phone.enter("Celestic", "0", max_taps=2)
    phone.enter("Standard projects", "Air Scrapping", max_taps=2)
    phone.shows("Venus to 2%.")
    phone.enter("End turn")
    phone.enter("First action")
    phone.enter("Celestic", max_taps=1)
    phone.enter("Pass")
    phone.shows("Celestic (floaters 1)")
    phone.enter("Pass")
    with phone.expect_entry(max_taps=1 + 2):
        phone.tap("Oceans")
        place_tile(phone, "A2")
    phone.shows("Generation 2")
    expect(phone.page.locator(".gauge.venus")).to_contain_text("14 left Last generation:(+1)")


def test_floaters_and_titanium_pay_on_a_mat_with_fifteen_actions(new_phone):
    phone = new_phone()
    cards = {card: {"resources": 2 * (card != "maxwell_base")} for card in ACTIONS.split()}
    stock = {"megacredits": 20, "titanium": 2}
    ada = {"corporation": "viron", "hand": 1, "stock": stock, "cards": cards}
    players = {"p1": ada, "p2": {"corporation": "aphrodite", "passed": True}}
    join_mars(phone, (), options=VENUS, position={"phase": "action", "players": players})
    phone.enter("Stratospheric Birds", max_taps=1)
    with phone.expect_entry():
        phone.tap("Rotator Impacts", "6 M€ for 1 asteroid", "Less: titanium")
        phone.shows("6 − 1 titanium (3) = 3 M€")
        phone.tap("Confirm")
    with phone.expect_entry():
        phone.tap("Viron", "Rotator Impacts", "6 M€ for 1 asteroid", "Less: titanium")
        phone.shows("6 M€")
        phone.tap("Confirm")
    expect_stock(phone, megacredits=20 - 3 - 6, titanium=1)
    with phone.expect_entry():
        pick_card(phone, "235")  # Local Shading
        phone.shows("4 − 1 floaters (3) = 1 M€")
        phone.tap("Confirm")


def test_another_players_choice_names_them_and_is_answered_on_the_movers_phone(new_phone):
    phone = new_phone()
    ben = {"corporation": "celestic", "cards": {"dirigibles": {}}}
    players = {"p1": {"corporation": "viron", "stock": {"energy": 3}}, "p2": ben}
    titan = {"titan": {"track": 1, "owners": ["p2"]}}
    position = {"phase": "action", "players": players, "colonies": titan}
    join_mars(phone, (), seat="Ada", options=VENUS | colonies.OPTIONS, position=position)
    with phone.expect_entry():
        phone.tap("Trade", "Titan", "Pay 3 energy")
        phone.page.wait_for_timeout(700)
        phone.shows("Ask Ben.")
        phone.tap("Dirigibles")
