"""The score sheet of a game of counters, while other phones go on counting."""

import re

from playwright.sync_api import expect

from tests.browser.support.connection import go_offline, reconnect
from tests.browser.table.helpers import creator_of

NAMES = ["Ada", "Ben"]


def count(counter, by, player="p1"):
    return {"type": "count", "player": player, "counter": counter, "by": by}


def join_with_counters(phone, server, game, *moves):
    """Returns another device at the same table."""
    table = phone.join_new_table(game, NAMES, moves, options={"tracking": "counters"})
    return creator_of(server, table)


def field(phone, index, key):
    return phone.top_layer.locator(f"[name='players.{index}.{key}']")


def test_prefilled_figures_follow_their_counters_and_typed_ones_stay(new_phone, server):
    phone = new_phone()
    other = join_with_counters(phone, server, "insecta", count("track", 5), count("fragments", 3))
    phone.tap("End the game")
    for index in 0, 1:
        field(phone, index, "favourites").fill("1")
        field(phone, index, "continents").fill("2")
    field(phone, 0, "fragment_points").fill("6")
    other.move(count("track", 10, "p2"))
    expect(field(phone, 1, "track")).to_have_value("10")
    expect(field(phone, 0, "fragment_points")).to_have_value("6")
    other.move(count("fragments", 1))
    expect(field(phone, 0, "fragment_points")).to_have_value("")
    field(phone, 0, "fragment_points").fill("9")

    go_offline(phone)
    phone.tap("Add it up")
    phone.lacks("Add it up")
    other.move(count("track", 10, "p2"))
    reconnect(phone)
    phone.tap(re.compile("^(Cancel|Discard)"), "End the game")
    expect(field(phone, 1, "track")).to_have_value("20")
    phone.enter("Add it up")
    assert phone.score_sheet()["Total"] == [5 + 2 + 9, 20 + 2]


def test_a_sheet_entered_offline_follows_the_counters_and_asks_again_for_trophies(
    new_phone, server
):
    phone = new_phone()
    other = join_with_counters(phone, server, "godzilla", count("trophies", 1))
    phone.tap("End the game", "3")
    go_offline(phone)
    phone.tap("Add it up")
    phone.lacks("Add it up")
    other.move(count("energy", 4, "p2"))
    other.move(count("trophies", 1))
    reconnect(phone)
    phone.expect_revision(3)
    phone.enter("Enter it all the same")
    phone.tap("End the game")
    phone.shows("Ada's trophies: 0 of 2")
    expect(field(phone, 1, "energy")).to_have_value(str(other.state()["players"]["p2"]["energy"]))
    phone.enter("3", "4", "Add it up")
    assert phone.score_sheet()["Total"] == [3 + 4 + 2, 0]


def test_replacing_a_sheet_starts_from_the_stored_one(new_phone, server):
    typed = {"terraform_rating": 20, "greeneries": 2, "city_points": 1, "card_points": 7}
    typed |= {"milestones": 0, "award_figures": {"scientist": 3}}
    players = [typed | {"name": name} for name in NAMES]
    sheet = {"players": players, "awards": ["scientist"]}
    phone = new_phone()
    join_with_counters(phone, server, "mars", {"type": "hand_in_sheet", "sheet": sheet})
    phone.tap("History", "The score sheet", "Replace", "End the game")
    expect(field(phone, 1, "card_points")).to_have_value("7")
    field(phone, 1, "card_points").fill("9")
    phone.tap("Add it up")
    phone.enter("Amend the game")
    assert phone.score_sheet()["Total"] == [20 + 2 + 1 + 7 + 5, 20 + 2 + 1 + 9 + 5]
