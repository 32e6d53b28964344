"""Helpers for the Insecta tests. Printed values are made up."""

from playwright.sync_api import expect

from tests.trackers.insecta import scenario

TILE = {"players": 2, "size": 4, "spaces": scenario.SPACES}
BOX = scenario.BOX | {"season_tiles": {"a": TILE}}
RESEARCHERS = (
    {"type": "choose_researcher", "player": "p1", "researcher": "merian"},
    {"type": "choose_researcher", "player": "p2", "researcher": "kingsley"},
)


def join_insecta(phone, moves=(), **rest):
    """Ada is in Asia, Ben is in Africa, and it is Ada's turn."""
    moves = *RESEARCHERS, *moves
    return phone.join_new_table("insecta", ["Ada", "Ben"], moves, options={"box": BOX}, **rest)


def cell(phone, coordinates):
    return phone.top_layer.locator(f'button[data-cell="{coordinates}"]')


def place_tile(phone, coordinates, *answers):
    with phone.expect_entry():
        phone.tap_on(cell(phone, coordinates))
        phone.tap(*answers)


def expect_lit_cells(phone, *cells):
    lit = phone.top_layer.locator(".insecta-grid .highlighted")
    expect(lit).to_have_count(len(cells))
    assert [each.get_attribute("data-cell") for each in lit.all()] == list(cells)


def expect_scores(phone, *points):
    expect(phone.page.locator(".players small")).to_have_text([f"{n} VP" for n in points])
