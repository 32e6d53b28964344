"""How a player enters Guardians moves, and a table to try them at."""

from playwright.sync_api import expect

from tests.trackers.guardians.scenario import position, side, terrain


def sit_down(phone, south=None, north=None, moves=(), seat="Everyone", **values):
    """Ada has Rak Nam and 7 stones; Ben has Tes Let and 6. It is Ada's go."""
    start = position(south, north, **values)
    return phone.sit_down("guardians", ["Ada", "Ben"], moves, seat, position=start)


def sit_down_to_fight(phone, ground="face_down", **rest):
    """Ada has just attacked b3 from b2."""
    attack = {"type": "march", "player": "p1", "path": ["b2", "b3"]}
    lands = terrain("p2", ground, "b3")
    return sit_down(phone, side("b2"), side("b3", "a4"), [attack], terrain=lands, **rest)


def space(phone, name):
    return phone.front.locator(f"[data-space={name}]")


def touch(phone, *spaces):
    for name in spaces:
        phone.touch(space(phone, name))


def move(phone, start, end, way="Move"):
    with phone.entering(taps=3):
        touch(phone, start, end)
        phone.tap(way)


def pick(phone, typed, name):
    phone.type(typed)
    phone.tap(name)


def type_ogre(phone, **values):
    pick(phone, "Our Ogre", "A card that is not listed")
    phone.front.get_by_label("Colour", exact=True).select_option("External")
    for label, value in ({"Off-colour": 2} | values).items():
        phone.fill(label, value)


def tallies(phone, seat, **figures):
    """`stones`, `captured` and `lands`, as the header shows them."""
    for name, figure in figures.items():
        expect(phone.page.locator(f".g-tally.{seat} .g-{name} b")).to_have_text(str(figure))


def totals(phone, south, north):
    expect(phone.page.locator(".g-side .g-total")).to_have_text([str(south), str(north)])
