"""Colonies, by tapping."""

from playwright.sync_api import expect

from tests.browser.mars.helpers import expect_stock, join_mars


def test_a_trade_and_a_colony_take_three_taps_each_and_show_which_pieces_to_move(new_phone):
    phone = new_phone()
    usual = {"corporation": "beginner_corporation", "stock": {"megacredits": 50, "energy": 3}}
    position = {
        "phase": "action",
        "players": {"p1": usual, "p2": usual},
        "colonies": {"luna": {"track": 4, "owners": ["p2"]}},
    }
    options = {"colonies": True, "colony_tiles": ["ceres", "europa", "luna", "pluto", "titan"]}
    join_mars(phone, (), options=options, position=position)

    phone.enter("Trade", "Luna", "Pay 3 energy", max_taps=3)
    expect_stock(phone, megacredits=50 + 10, energy=0)
    phone.shows("Ada's fleet to Luna. Luna's marker to space 2 (M€ 2).")

    phone.enter("Standard projects", "Build Colony", "Pluto", max_taps=3)
    phone.shows("Ada's colony on Pluto. Ada draws 2")
    expect_stock(phone, megacredits=50 + 2)

    phone.enter("Pass")
    phone.enter("Pass")
    phone.shows("Fleets come home. Move every colony marker up one.")
    phone.tap("Board")
    expect(phone.page.locator("[data-colony=luna] .marked-space")).to_have_text("4")
    expect(phone.page.locator("[data-colony=titan]")).to_contain_text("holds floaters")


def test_tiles_are_drawn_for_a_game_already_begun_and_their_pieces_are_corrected(new_phone):
    phone = new_phone()
    phone.fill_new_table("Terraforming Mars", ["Ada", "Ben"])
    phone.tap_on(phone.page.get_by_label("Play with Colonies"))
    expect(phone.button("Start")).to_be_disabled()
    phone.shows("Choose exactly 5 colony tiles to start.")
    phone.tap("Draw 5")
    drawn = phone.page.get_by_role("group", name="Colony tiles: 5 of 5")
    name = drawn.locator("[aria-pressed=true]").first.inner_text()
    phone.tap_on(phone.page.get_by_label("The game has already begun"))
    phone.fill(f"{name}: marker's steps from the left", 0)
    phone.tap("Start", "Everyone", "Correct something", "The table", "Colonies")
    with phone.expect_entry():
        tile = phone.top_layer.get_by_role("group", name=name, exact=True)
        tile.get_by_label("Colony 1").select_option("p2")
    expect(tile.get_by_label("Marker")).to_have_value("1")

    phone.page.evaluate("location.hash = '/new/mars'")
    phone.shows("Colony tiles: 0 of 5")
