"""Colours, the order of play, changing numbers and whose turn it is."""

from playwright.sync_api import expect

from tests.browser.mars.helpers import join_mars
from tests.browser.support.audit import find_faults

COUNT_VIBRATIONS = "() => { window.buzzes = 0; navigator.vibrate = () => ++window.buzzes; }"
WHITE, BLUE = "rgb(255, 255, 255)", "rgb(21, 96, 189)"


def test_a_colour_and_a_kaiju_move_with_their_player_and_the_colour_is_remembered(new_phone):
    phone = new_phone(width=320)
    phone.fill_new_table("Godzilla", ["Ada", "Ben", "Cy"])
    phone.tap("Colour for Cy")
    assert find_faults(phone) == []
    phone.tap("White")
    kaiju = phone.top_layer.locator(".pairs select")
    kaiju.nth(2).select_option("godzilla")
    phone.tap("Draw the order")
    phone.shows("goes first")
    while phone.top_layer.get_by_label("Player 1", exact=True).input_value() != "Cy":
        phone.tap("Move up: Cy")
    expect(kaiju.first).to_have_value("godzilla")
    phone.tap("Start", "Cy")
    expect(phone.page.locator(".clash-mat strong")).to_have_text("Godzilla")
    expect(phone.page.locator(".players .marker-shape").first).to_have_css("fill", WHITE)

    phone.page.goto(phone.address)
    phone.fill_new_table("Insecta", ["Di", "Cy"])
    phone.tap("Score only")
    expect(phone.button("Colour for Cy: White")).to_be_visible()
    figure = (
        phone.top_layer.get_by_role("group", name="Cy", exact=True).get_by_role("spinbutton").first
    )
    figure.fill("7")
    phone.tap("Move up: Cy")
    expect(phone.top_layer.get_by_role("spinbutton").first).to_have_value("7")
    expect(phone.top_layer.get_by_role("spinbutton").nth(4)).to_have_value("")


def test_a_phone_shows_what_changed_and_lights_up_when_its_turn_comes(new_phone):
    phone = new_phone()
    phone.page.evaluate(COUNT_VIBRATIONS)
    players = {"p1": {"stock": {"steel": 9}}, "p2": {"stock": {"steel": 2}}}
    players = {seat: mat | {"corporation": "helion"} for seat, mat in players.items()}
    table = join_mars(phone, (), seat="Ben", position={"phase": "action", "players": players})
    header, deltas = phone.page.locator(".table > header"), phone.page.locator(".delta")
    phone.tap("Ada", "Enter for Ada", "Ben")
    assert deltas.count() == 0
    phone.lacks("Your turn")

    def ada(key, move):
        phone.call_api(f"/tables/{table['id']}/moves", {"id": key, "move": move}, table["token"])

    steel = phone.page.locator(".resource-cell.steel")
    words, place = steel.text_content(), steel.bounding_box()
    ada(
        "a",
        {"type": "adjust", "edits": [{"op": "shift", "key": "players.p2.stock.steel", "value": 3}]},
    )
    expect(deltas).to_have_attribute("data-by", "+3")
    assert (steel.text_content(), steel.bounding_box()) == (words.replace("2", "5"), place)
    phone.page.emulate_media(reduced_motion="reduce")
    assert not deltas.is_visible()

    size = header.bounding_box()
    ada("b", {"type": "pass", "player": "p1"})
    phone.shows("Your turn")
    expect(header).to_have_css("background-color", BLUE)
    phone.page.wait_for_function("() => window.buzzes === 1")
    assert header.bounding_box() == size

    with phone.expect_entry():
        phone.tap_on(header.locator(".bar button").first)
        phone.tap("Colour for Ben", "Red")
    expect(phone.page.locator(".players .marker-shape").first).to_have_css("fill", BLUE)
