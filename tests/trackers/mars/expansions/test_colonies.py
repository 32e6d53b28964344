"""Colonies, against the checklist's M138 to M149 and M178."""

import pytest

from tests.trackers.mars.samples.colonies import ARIDOR, OPTIONS, build_colony, colonies, on, trade
from tests.trackers.mars.scenario import (
    MARS,
    add,
    adjust,
    corporation,
    game,
    game_with,
    mat,
    move,
    new_game,
    option,
    play,
    prelude,
    project,
    skip,
    steal,
    through,
    use,
)
from trackers.core.model.shapes import Malformed, from_json

SOLO_TILES = ["io", "luna", "miranda"]


def tracks(table):
    return {id: colony.track for id, colony in table.colonies.items()}


@pytest.mark.parametrize(
    ("options", "code"),
    [
        (OPTIONS | {"colony_tiles": SOLO_TILES}, "colony_tile_count"),
        (OPTIONS | {"colony_tiles": [*SOLO_TILES, "io", "ceres"]}, "repeated"),
        (OPTIONS | {"colonies": False}, "only_with_colonies"),
    ],
)
def test_two_players_need_five_different_tiles(options, code):
    with pytest.raises(Malformed) as fault:
        new_game(**options)
    assert fault.value.code == code


def test_solo_production_starts_two_lower_and_a_corporation_can_activate_a_tile():
    table = new_game(1, colonies=True, colony_tiles=SOLO_TILES)
    assert (table.p1.production.megacredits, tracks(table)["miranda"]) == (-2, None)
    table.do(corporation("arklight"))
    assert (table.p1.production.megacredits, tracks(table)["miranda"]) == (0, 1)


def test_a_card_that_only_adds_floaters_does_not_activate_titan():
    assert tracks(colonies().do(play("floater_technology")))["titan"] is None
    assert tracks(colonies().do(play("titan_shuttles")))["titan"] == 1


def test_a_trade_pays_every_colony_and_resets_the_marker_to_the_number_of_colonies():
    luna = {"track": 3, "owners": ["p1", "p2"]}
    table = colonies(mat("trade_envoys", energy=3), seats=3, luna=luna)
    table.do(trade("luna"), move("end_turn"), move("pass", by="p2"))
    assert (table.p1.stock.megacredits, table.p1.stock.energy) == (112, 0)
    assert (table.p2.stock.megacredits, tracks(table)["luna"]) == (102, 2)
    table.do(build_colony("luna", by="p3"), move("end_turn", by="p3"))
    assert (table.p3.production.megacredits, table.p3.stock.megacredits) == (2, 83)
    assert tracks(table)["luna"] == 3
    table.everyone_passes()
    assert tracks(table) == {"ceres": 2, "europa": 2, "luna": 4, "pluto": 2, "titan": None}
    assert table.colonies["luna"].fleet is None


@pytest.mark.parametrize("payment", [{"energy": 1}, {"titanium": 1}, {"megacredits": 7}])
def test_discounts_come_off_whichever_fee_is_paid(payment):
    table = colonies(mat("cryo_sleep", "rim_freighters", energy=3, titanium=3))
    assert table.allows(trade("luna", payment=payment))
    assert not table.allows(trade("luna", payment={of: n + 1 for of, n in payment.items()}))


def test_helion_may_pay_the_fee_with_heat():
    table = colonies(mat(corporation="helion", heat=4, energy=3))
    paid = table.filled_in(trade("ceres", heat_first=True))["payment"]
    assert paid == {"heat": 4, "megacredits": 5}


def test_the_marker_may_be_raised_by_less_than_the_most_and_only_europa_asks():
    table = colonies(mat("trade_envoys", "trading_colony"))
    assert table.after(trade("ceres")).p1.stock.steel == 4
    assert table.after(trade("ceres", on("ceres", "move_track", steps=1))).p1.stock.steel == 3
    assert [answer["steps"] for answer in table.answers(trade("europa"))] == [0, 2]
    by_part = table.after(trade("europa", on("europa", "move_track", steps=1)))
    assert by_part.p1.production.energy == 1


def test_the_income_and_each_bonus_go_on_cards_of_their_owners_choice_in_any_order():
    mats = mat("titan_shuttles", "atmo_collectors"), mat("jovian_lanterns", "red_spot_observatory")
    table = colonies(*mats, titan={"track": 4, "owners": ["p1", "p2"]})
    own = add(1, "floaters", "atmo_collectors"), add(3, "floaters", "titan_shuttles")
    assert table.check(trade("titan", *own)).question.prompt.facts["by"] == "p2"
    table.do(trade("titan", *own, add(1, "floaters", "jovian_lanterns") | {"by": "p2"}))
    assert [table.p1.resources_on(choice["card"]) for choice in own] == [1, 3]
    assert table.p2.resources_on("jovian_lanterns") == 1


@pytest.mark.parametrize("card", ["minority_refuge", "pioneer_settlement"])
def test_a_colony_may_earn_the_production_that_its_card_gives_up(card):
    table = colonies(mat(production={"megacredits": -5}))
    assert table.breaches(play(card, on("ceres"))) == ["production_too_low"]
    assert table.do(play(card)).colonies["luna"].owners == ("p1",)
    poseidon = colonies(mat(corporation="poseidon", production={"megacredits": -4}))
    assert poseidon.do(play(card, on("ceres"))).p1.production.megacredits == -5


def test_air_raid_may_take_less_than_five_or_nothing():
    table = colonies(mat(holding={"titan_shuttles": 1}), mat(megacredits=3))
    assert table.after(play("air_raid", steal("p2", 2, "megacredits"))).p1.stock.megacredits == 102
    assert table.after(play("air_raid", skip("steal"))).p1.resources_on("titan_shuttles") == 0


@pytest.mark.parametrize("card", ["floater_technology", "martian_zoo"])
def test_an_action_with_nothing_to_act_on_can_be_used(card):
    assert colonies(mat(card)).do(use(card)).p1.used_actions == (card,)


def test_a_wild_tag_does_not_make_a_jovian_card():
    table = colonies(mat("atmo_collectors", "research_coordination"))
    assert table.do(play("nitrogen_from_titan")).p1.resources_on("atmo_collectors") == 0


def test_conscription_played_through_a_prelude_lasts_past_the_next_prelude():
    options = OPTIONS | {"prelude": True}
    table = game_with(mat(tags={"earth": 2}), options=options, phase="prelude")
    table.do(prelude("eccentric_sponsor", through("conscription")), prelude("donation"))
    table.do(prelude("loan", by="p2"), prelude("supplier", by="p2"))
    assert table.filled_in(play("solar_reflectors"))["payment"] == {"megacredits": 23 - 16}


def test_the_launch_pads_trade_needs_a_fleet():
    pad = "titan_floating_launch_pad"
    table = colonies(mat(holding={pad: 1}), ceres={"fleet": "p1"})
    assert "no_idle_fleet" in table.breaches(use(pad, option(pad, "trade"), on("luna", "trade")))


def test_aridors_tile_arrives_active_only_if_a_card_can_hold_its_resource():
    first = move("first_action", on("miranda", "add_colony_tile"))
    assert tracks(colonies(ARIDOR).do(first))["miranda"] is None
    assert tracks(colonies(ARIDOR, mat("birds")).do(first))["miranda"] == 1


def test_a_correction_gives_no_bonus_but_keeps_the_markers_legal():
    edits = ("set", "colonies.luna.owners", ["p1", "p2"]), ("set", "colonies.io", {})
    table = colonies().do(adjust(*edits))
    assert (tracks(table)["luna"], tracks(table)["io"]) == (2, 1)
    assert table.p1.production.megacredits == 0
    with pytest.raises(Malformed):
        table.check(adjust(("set", "colonies.luna.fleet", "p3")))


def test_a_table_without_the_expansion_has_no_colonies_to_build_on():
    assert game().breaches(project("build_colony")) == ["project_not_in_this_game"]
    table = game().do(play("mining_colony"), anyway=["box_not_in_play"])
    assert (table.colonies, table.p1.production.titanium) == (None, 1)


def test_a_sheet_that_lists_space_port_colony_needs_the_colonies():
    def score(**fields):
        player = {"name": "Ann", "terraform_rating": 20, "cards": {"space_port_colony": {}}}
        return MARS.score_sheet(from_json(MARS.sheet_type, {"players": [player]} | fields))

    built = {"luna": {"owners": ["p1", "p1"]}, "io": {"owners": ["p1"]}}
    assert score(colonies=built).scores["p1"]["cards"] == 1
    with pytest.raises(Malformed):
        score()
