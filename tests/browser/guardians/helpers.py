"""Helpers for the Guardians tests."""

from playwright.sync_api import expect

from tests.trackers.guardians.scenario import position, side, terrain


def join_guardians(phone, south=None, north=None, moves=(), seat="Everyone", **values):
    """Ada has Rak Nam and 7 stones; Ben has Tes Let and 6. Ada moves next."""
    start = position(south, north, **values)
    return phone.join_new_table("guardians", ["Ada", "Ben"], moves, seat, position=start)


def match_up(south, north):
    return {"type": "match_up", "player": "p1", "creatures": {"p1": south, "p2": north}}


def join_in_combat(phone, ground="face_down", moves=(), **rest):
    """Ada has just attacked b3 from b2."""
    attack = {"type": "march", "player": "p1", "path": ["b2", "b3"]}
    lands = terrain("p2", ground, "b3")
    return join_guardians(
        phone, side("b2"), side("b3", "a4"), [attack, *moves], terrain=lands, **rest
    )


def space(phone, name):
    return phone.top_layer.locator(f"[data-space={name}]")


def tap_spaces(phone, *spaces):
    for name in spaces:
        phone.tap_on(space(phone, name))


def move_stack(phone, start, end, way="Move"):
    with phone.expect_entry(max_taps=3):
        tap_spaces(phone, start, end)
        phone.tap(way)


def search_for(phone, text):
    """Enters the text at once, which searches once. The tap budgets type letter by letter."""
    expect(phone.page.locator("input:focus")).to_be_visible()
    phone.page.keyboard.insert_text(text)


def pick_card(phone, typed, name):
    search_for(phone, typed)
    phone.tap(name)


def enter_card(phone, typed, name):
    """Picks the card that completes a move, and waits until the move is stored."""
    with phone.expect_entry():
        pick_card(phone, typed, name)


def type_ogre(phone, **values):
    pick_card(phone, "Our Ogre", "A card that is not listed")
    phone.top_layer.get_by_label("Colour", exact=True).select_option("External")
    for label, value in ({"Off-colour": 2} | values).items():
        phone.fill(label, value)


def expect_tallies(phone, seat, **figures):
    """`stones`, `captured` and `lands`, as the header shows them."""
    for name, figure in figures.items():
        expect(phone.page.locator(f".g-tally.{seat} .g-{name} b")).to_have_text(str(figure))


def expect_totals(phone, south, north):
    expect(phone.page.locator(".g-side .g-total")).to_have_text([str(south), str(north)])
