"""A table that tracks only the mats and the parameters."""

import pytest

from tests.trackers.mars.samples import turmoil
from tests.trackers.mars.scenario import (
    MARS,
    TERRAFORMED,
    adjust,
    build,
    corporation,
    game_with,
    mat,
    move,
    new_game,
    tiles,
)
from trackers.core.model.shapes import to_json

TO_COUNTERS, TO_FULL = ({"type": "set_tracking", "tracking": name} for name in ("counters", "full"))
PRODUCE, PLANTS, HEAT = move("produce"), move("convert_plants"), move("convert_heat")


def counters(*mats, options=None, **values):
    return game_with(*mats, options={"tracking": "counters"} | (options or {}), **values)


def count(counter, by, player="p1"):
    return {"type": "count", "player": player, "counter": counter, "by": by}


def pay(price, *using, **fields):
    return move("pay", price=price, using=list(using), **fields)


def ratings(table):
    return [player.terraform_rating for player in table.players.values()]


def sheet(table):
    return to_json(MARS.counter_rules.sheet(table.state))


def test_every_expansion_can_start_without_naming_cards_tiles_or_events():
    expansions = dict.fromkeys(("prelude", "venus", "colonies", "turmoil", "promos"), True)
    table = new_game(tracking="counters", **expansions).do(count("venus", 2, "p2"))
    assert (table.phase, table.active_player, table.venus) == ("action", None, 2)
    assert ratings(table) == [20, 21]
    assert table.do(TO_FULL, move("pass"), move("pass", by="p2")).phase == "world_government"


def test_a_raise_earns_tr_and_each_bonus_on_the_way():
    assert counters().do(count("temperature", 10)).p1.production.heat == 2
    table = counters(oxygen=7, temperature=-2).do(count("oxygen", 1))
    assert (table.temperature, table.oceans, ratings(table)) == (0, 1, [23, 20])
    assert (
        counters(options={"venus": True}, venus=14).do(count("venus", 2)).p1.terraform_rating == 22
    )


def test_a_raise_for_nobody_keeps_only_the_bonuses_that_terraform():
    table = counters(oxygen=7, temperature=-26).do(move("raise_for_nobody", parameter="oxygen"))
    assert (table.oxygen, table.temperature, table.p1.production.heat) == (8, -24, 0)
    assert ratings(table) == [20, 20]
    ocean = counters(temperature=-2).do(move("raise_for_nobody", parameter="temperature"))
    assert (ocean.oceans, ratings(ocean)) == (1, [20, 20])


def test_steps_past_the_maximum_earn_nothing_and_lowering_takes_nothing_back():
    table = counters(oceans=8).do(count("oceans", 2), anyway=["above_limit"])
    assert [caution.code for caution in table.check(count("oceans", -1)).cautions] == ["lowered"]
    assert ratings(table.do(count("oceans", -1))) == [21, 20]


def test_only_megacredit_production_goes_below_zero():
    assert counters().allows(count("megacredits_production", -5))
    assert counters().breaches(count("megacredits_production", -6)) == ["below_floor"]
    assert counters().breaches(count("steel_production", -1)) == ["below_floor"]


def test_production_applies_to_all_players_and_begins_the_next_generation():
    ada = mat(energy=3, heat=1, production={"megacredits": -2, "energy": 2, "heat": 1})
    table = counters(ada, mat(terraform_rating=25)).do(PRODUCE)
    assert (table.p1.stock.megacredits, table.p1.stock.energy, table.p1.stock.heat) == (118, 2, 5)
    assert (table.p2.stock.megacredits, table.generation, table.first_player) == (125, 2, "p2")


def test_with_turmoil_everybody_loses_a_tr_after_their_income_but_not_at_the_end():
    table = counters(options={"turmoil": True})
    assert (table.do(PRODUCE).p1.stock.megacredits, ratings(table)) == (120, [19, 19])
    assert ratings(counters(options={"turmoil": True}, **TERRAFORMED).do(PRODUCE)) == [20, 20]


def test_the_production_after_the_last_parameter_leads_to_final_greeneries():
    table = counters(mat(plants=8), options={"venus": True}, **TERRAFORMED).do(PRODUCE, PLANTS)
    assert (table.phase, table.generation, table.p1.stock.plants) == ("final_greenery", 1, 0)
    assert table.breaches(PRODUCE) == ["wrong_phase"]


@pytest.mark.parametrize(("prelude", "last"), [(False, 14), (True, 12)])
def test_a_solo_game_ends_with_its_last_generation_and_a_final_greenery_cannot_win_it(
    prelude, last
):
    nearly = TERRAFORMED | {"oxygen": 13, "generation": last - 1}
    table = counters(mat(plants=8), seats=1, options={"prelude": prelude}, **nearly).do(PRODUCE)
    assert sheet(table.after(PLANTS))["terraformed"]
    assert table.do(PRODUCE, PLANTS).phase == "final_greenery"
    assert not sheet(table)["terraformed"]


def test_conversions_raise_their_parameter_at_the_players_own_rate():
    table = counters(mat(plants=7, heat=8))
    assert table.breaches(PLANTS) == ["not_enough"]
    table.do(adjust(("set", "players.p1.rates.greenery", 7)), PLANTS, HEAT)
    assert (table.oxygen, table.temperature, ratings(table)) == (1, -28, [22, 20])
    assert (table.p1.stock.plants, table.p1.stock.heat) == (0, 0)


def test_a_price_is_paid_with_the_metals_named_at_the_players_own_rates():
    table = counters(mat(steel=9, titanium=9))
    assert table.filled_in(pay(11))["payment"] == {"megacredits": 11}
    assert table.filled_in(pay(11, "steel"))["payment"] == {"megacredits": 1, "steel": 5}
    table.do(adjust(("set", "players.p1.rates.titanium", 4)), pay(13, "titanium"))
    assert (table.p1.stock.titanium, table.p1.stock.megacredits) == (6, 99)
    assert table.allows(pay(11, payment={"steel": 6}))
    assert table.breaches(pay(11, payment={"steel": 5})) == ["underpaid"]
    assert table.breaches(pay(11, "heat")) == ["cannot_pay_with"]
    assert table.breaches(pay(100)) == ["not_enough"]


def test_a_corporation_may_be_named_for_what_it_starts_with():
    table = new_game(tracking="counters")
    table.do(corporation("phobolog", 3), corporation("saturn_systems", by="p2"))
    assert (table.p1.stock.megacredits, table.p1.stock.titanium) == (23 - 9, 10)
    assert (table.p1.rates.titanium, table.p2.production.megacredits) == (4, 1)


def test_switching_to_counters_takes_the_rates_from_the_cards():
    ada = mat("advanced_alloys", "supercapacitors", corporation="phobolog", energy=4)
    mats = ada, mat(corporation="ecoline"), mat("martian_lumber_corp", corporation="helion")
    table = game_with(*mats, options={"promos": True}).do(TO_COUNTERS, PRODUCE)
    assert (table.p1.rates.steel, table.p1.rates.titanium, table.p1.stock.energy) == (3, 5, 4)
    assert (table.p2.rates.greenery, table.p3.rates.heat, table.p3.rates.plants) == (7, 1, 3)


def test_a_rate_that_was_set_by_hand_survives_a_switch_to_full_and_back():
    table = counters().do(adjust(("set", "players.p1.rates.steel", 3)), TO_FULL, TO_COUNTERS)
    assert table.p1.rates.steel == 3


def test_no_card_or_policy_that_was_entered_in_full_acts_with_counters():
    table = game_with(
        mat("arctic_algae"), options=turmoil.OPTIONS, turmoil={"ruling_party": "reds"}
    )
    table.do(TO_COUNTERS, count("oceans", 1))
    assert (table.p1.stock.plants, table.p1.stock.megacredits) == (0, 100)


@pytest.mark.parametrize(("phase", "rating"), [("global_event", 19), ("new_government", 20)])
def test_switching_to_counters_in_the_solar_phase_finishes_that_generation(phase, rating):
    table = game_with(options=turmoil.OPTIONS, phase=phase).do(TO_COUNTERS)
    assert (table.phase, table.generation, table.first_player) == ("action", 2, "p2")
    assert (table.p1.terraform_rating, table.p1.stock.megacredits) == (rating, 100)


def test_switching_to_full_gives_the_first_player_the_turn_and_keeps_the_oceans():
    table = new_game(tracking="counters").do(count("oceans", 3), PRODUCE, TO_FULL)
    assert (table.backfilling, table.active_player) == (True, "p2")
    assert table.do(build("ocean", "A2", by="p2")).oceans == 4
    assert table.breaches(pay(1)) == ["only_with_counters"]


def test_the_sheet_has_what_the_mats_show_and_no_tile_that_may_be_out_of_date():
    ada = mat(terraform_rating=31, heat=7, steel=2, titanium=1, production={"megacredits": -1})
    before = {"milestones": {"mayor": "p1"}, "awards": {"thermalist": "p2", "landlord": "p2"}}
    table = game_with(ada, tiles=tiles("greenery", "p1", "A1"), **before).do(TO_COUNTERS)
    filled = sheet(table)
    column = filled["players"][0]
    assert (column["terraform_rating"], column["megacredits"], column["milestones"]) == (31, 100, 1)
    assert [column["award_figures"][id] for id in ("thermalist", "miner", "banker")] == [7, 3, -1]
    assert (column.get("greeneries"), set(filled["awards"])) == (None, {"thermalist", "landlord"})
    table.do({"type": "hand_in_sheet", "sheet": filled})
    assert MARS.score_as_played(table.state).winners == ("p1",)
