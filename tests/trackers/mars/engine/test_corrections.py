"""Adjustments and house rules."""

import pytest

from tests.trackers.mars.scenario import (
    adjust,
    build,
    game,
    mat,
    move,
    play,
    project,
    sell,
    tiles,
    waive,
)
from trackers.core.model.shapes import Malformed

STEEL = "players.p1.stock.steel"
OCEAN = {"kind": "ocean"}


def test_a_value_is_set_or_shifted():
    table = game(mat(steel=3))
    assert table.after(adjust(("set", STEEL, 7))).p1.stock.steel == 7
    assert table.after(adjust(("shift", STEEL, -2))).p1.stock.steel == 1
    assert table.after(adjust(("set", STEEL, 7), ("shift", STEEL, 1))).p1.stock.steel == 8


def test_an_adjustment_earns_no_bonus_and_takes_no_action():
    table = game().do(adjust(("set", "temperature", 0), ("set", "oxygen", 8)))
    assert (table.temperature, table.oceans, table.p1.terraform_rating) == (0, 0, 20)
    assert (table.active_player, table.actions_taken, table.overruled) == ("p1", 0, 0)


def test_adding_or_removing_a_tile_gives_no_bonus():
    table = game(claims={"E2": "p2"})
    table.do(adjust(("set", "tiles.E2", {"kind": "greenery", "owner": "p1"})))
    assert (table.oxygen, table.p1.stock.plants, table.claims) == (0, 0, {})
    assert table.points("greeneries") == [1, 0]
    assert table.do(adjust(("remove", "tiles.E2"))).tiles == {}


def test_the_count_of_oceans_follows_their_tiles():
    table = game().do(adjust(("set", "tiles.A2", OCEAN), ("set", "tiles.A4", OCEAN)))
    assert table.oceans == 2
    assert table.do(adjust(("remove", "tiles.A2"))).oceans == 1


def test_adding_pieces_does_not_raise_a_count_that_already_includes_them():
    table = game(mat(tags={"building": 2}), oceans=3)
    table.do(adjust(("set", "tiles.A2", OCEAN), ("set", "players.p1.cards.mine", {})))
    assert (table.oceans, table.p1.tags.building) == (3, 2)


def test_adding_or_removing_a_card_changes_tags_and_points_but_applies_no_effects():
    table = game().do(adjust(("set", "players.p1.cards.trees", {})))
    assert (table.p1.tags.plant, table.points("cards")) == (1, [1, 0])
    assert (table.p1.production.plants, table.p1.stock.megacredits, table.p1.hand) == (0, 100, 5)
    assert table.do(adjust(("remove", "players.p1.cards.trees"))).state == game().state


def test_a_card_that_is_removed_no_longer_helps_the_next():
    table = game().do(play("indentured_workers"))
    table.do(adjust(("remove", "players.p1.cards.indentured_workers")), play("mine"))
    assert table.p1.stock.megacredits == 96


def test_giving_a_player_the_turn_gives_two_actions_even_after_passing():
    table = game().do(move("pass"), sell(by="p2"), adjust(("set", "active_player", "p1")))
    assert table.do(sell()).active_player == "p1"
    assert table.do(sell()).active_player == "p2"


def test_the_game_moves_on_when_an_adjustment_leaves_nobody_to_act():
    table = game().do(move("pass"), adjust(("set", "players.p2.passed", True)))
    assert (table.generation, table.phase) == (2, "research")


@pytest.mark.parametrize(
    ("edit", "code", "key"),
    [
        (("set", "oxygen", 15), "out_of_range", "oxygen"),
        (("shift", STEEL, -1), "out_of_range", STEEL),
        (("set", "players.p1.production.megacredits", -6), "out_of_range", None),
        (("shift", "temperature", 1), "off_step", None),
        (("set", STEEL, "3"), "not_an_integer", None),
        (("set", STEEL), "required", None),
        (("remove", STEEL), "not_an_integer", None),
        (("remove", "tiles.A2", 1), "no_value_to_remove", None),
        (("shift", "phase", 1), "not_a_number", None),
        (("set", "players.p1.stock.gold", 1), "unknown_key", None),
        (("set", "players.p3.hand", 1), "unknown_key", None),
        (("set", "players.p1.cards.fish.resources", 1), "unknown_key", None),
        (("remove", "players.p2"), "not_adjustable", None),
        (("set", "overruled", 0), "not_adjustable", None),
        (("set", "active_player", "p3"), "not_one_of", None),
        (("set", "tiles.Z9", OCEAN), "unknown_space", None),
        (("set", "tiles.C4", {"kind": "city"}), "tile_owner", "tiles.C4.owner"),
        (("set", "players.p1.cards.helion", {}), "unknown_project", None),
        (("set", "oceans", 0), "below_pieces", None),
    ],
)
def test_an_invalid_edit_is_rejected_and_its_key_is_named(edit, code, key):
    with pytest.raises(Malformed) as refusal:
        game(tiles=tiles("ocean", None, "A2"), oceans=1).check(adjust(edit))
    assert (refusal.value.code, refusal.value.facts["key"]) == (code, key or edit[1])


def test_a_stock_stops_at_zero_and_the_shortfall_is_noted():
    table = game(mat(megacredits=4))
    paid = table.check(project("power_plant")).changes[0]
    assert (paid.before, paid.after, paid.shortfall) == (4, 0, 7)
    assert table.do(project("power_plant"), anyway=["not_enough"]).overruled == 1


def test_a_house_rule_waives_one_code_until_it_is_taken_back():
    table = game(mat(megacredits=0)).do(waive("temperature_too_low"))
    assert table.breaches(play("trees")) == ["not_enough"]
    table.do(waive("temperature_too_low", False))
    assert table.breaches(play("trees")) == ["temperature_too_low", "not_enough"]


def test_a_move_under_a_house_rule_does_not_count_as_overruled():
    assert game().do(waive("temperature_too_low"), play("trees")).overruled == 0


def test_a_house_rule_cannot_allow_an_unrecordable_move():
    table = game(tiles=tiles("city", "p2", "C4")).do(waive("space_taken"))
    assert table.breaches(build("greenery", "C4")) == ["space_taken"]


def test_a_house_rule_names_a_breach_code():
    with pytest.raises(Malformed, match="unknown_rule"):
        game().check(waive("free_parking"))


def test_waiving_turn_order_allows_moves_in_any_order():
    table = game(seats=3).do(waive("out_of_turn"), *[sell(by="p3")] * 3, move("end_turn"))
    table.do(sell(by="p2"), move("pass", by="p2"), sell(), move("pass"))
    assert table.breaches(sell()) == ["already_passed"]
    table.do(move("pass", by="p3"))
    assert (table.generation, table.overruled) == (2, 0)


def test_giving_a_player_another_players_card_is_a_breach():
    table = game(mat("ants", corporation="helion"), mat(corporation="ecoline"))
    helion = ("set", "players.p2.corporation", "helion")
    assert table.breaches(adjust(helion)) == ["played_by_another"]
    assert table.breaches(adjust(("set", "players.p2.cards.ants", {}))) == ["played_by_another"]
    assert table.allows(adjust(helion, ("set", "players.p1.corporation", "ecoline")))
    beginner = adjust(("set", "players.p1.corporation", "beginner_corporation"))
    assert game(mat(corporation="helion")).allows(beginner)
    table.do(adjust(helion), anyway=["played_by_another"])
    assert table.overruled == 1
    assert table.allows(adjust(("set", "oxygen", 1)))
