"""The promo preludes that play something else."""

from tests.trackers.mars.samples.promos import OPTIONS, opening
from tests.trackers.mars.scenario import (
    DISCARD,
    game_with,
    mat,
    move,
    option,
    play,
    prelude,
    project,
    put,
    sell,
    through,
)

VALLEY_TRUST = mat(corporation="valley_trust", first_action_owed=True)


def merge(corporation, *choices, **fields):
    choice = {"kind": "play_corporation", "corporation": corporation}
    return prelude("merger", choice, *choices, **fields)


def pay_for(id):
    return {"kind": "standard_project", "project": id}


def test_a_merger_is_paid_last_and_does_not_trigger_credicor():
    table = opening(mat(corporation="credicor", megacredits=0))
    assert table.after(merge("pharmacy_union")).p1.stock.megacredits == 54 - 8 - 42
    assert table.breaches(merge("ecoline")) == ["not_enough"]
    assert table.after(prelude("merger", DISCARD)).p1.stock.megacredits == 15


def test_helions_heat_may_pay_for_the_merger_that_brings_it():
    table = opening(mat(megacredits=0, heat=5))
    table.do(merge("helion", payment={"megacredits": 37, "heat": 5}))
    assert (table.p1.stock.megacredits, table.p1.stock.heat) == (5, 0)


def test_a_merged_corporation_does_all_that_it_would_have_done():
    table = opening(mat(), mat(production={"megacredits": -4})).do(merge("mons_insurance"))
    assert [player.production.megacredits for player in table.players.values()] == [4, -5]
    assert opening().do(merge("vitor")).p1.stock.megacredits == 100 + 48 - 42


def test_recyclon_fires_for_both_tags_of_the_mining_guild():
    recyclon = mat(corporation="recyclon", holding={"recyclon": 1})
    table = opening(recyclon).do(
        merge("mining_guild", *(option("recyclon", o) for o in ("add", "spend")))
    )
    assert (table.p1.resources_on("recyclon"), table.p1.production.plants) == (0, 1)


def test_the_card_prices_of_two_corporations_add_up():
    options = OPTIONS | {
        "colonies": True,
        "colony_tiles": ["ceres", "europa", "luna", "pluto", "io"],
    }
    me = mat("terralabs_research", corporation="polyphemos")
    table = game_with(me, options=options, phase="research", generation=2)
    assert table.do(move("buy_cards", count=2)).p1.stock.megacredits == 94


def test_two_first_actions_are_one_action():
    inventrix = mat(corporation="inventrix", first_action_owed=True, preludes_played=1)
    table = opening(inventrix, mat(preludes_played=2)).do(merge("tharsis_republic"))
    table.do(move("first_action", put("city", "C4")))
    assert (table.p1.hand, table.actions_taken, table.p1.first_action_owed) == (8, 1, False)


def test_a_merger_in_the_action_phase_leaves_only_the_new_first_action_owed():
    chain = through("merger", "play_prelude"), *merge("inventrix")["choices"]
    table = game_with(VALLEY_TRUST, options=OPTIONS).do(move("first_action", *chain))
    assert table.breaches(sell()) == ["first_action_owed"]
    assert table.do(move("first_action")).p1.hand == 8


def test_double_down_fails_with_nothing_to_copy_and_pays_again_for_what_it_copies():
    assert opening().do(prelude("double_down")).p1.stock.megacredits == 115
    table = opening(mat("business_empire", "donation"))
    table.do(prelude("double_down", through("business_empire", "copy_prelude")))
    assert (table.p1.stock.megacredits, table.p1.production.megacredits) == (94, 6)
    assert table.p1.tags.earth == 1


def test_double_down_repeats_a_prelude_that_plays_another_card():
    def copying(card, *choices):
        given = prelude("double_down", through(card, "copy_prelude"), *choices)
        return opening(mat(card)).do(given).p1

    assert copying("eccentric_sponsor", through("mine")).stock.megacredits == 100
    assert copying("eccentric_sponsor", DISCARD).stock.megacredits == 115
    assert copying("new_partner", through("donation", "play_prelude")).stock.megacredits == 121
    assert copying("merger", *merge("teractor")["choices"]).stock.megacredits == 100 + 60 - 42
    assert copying("established_methods", *[pay_for("power_plant")] * 2).production.energy == 2


def test_double_down_loses_the_resources_that_a_prelude_puts_on_itself():
    me = mat(holding={"applied_science": 6})
    table = game_with(me, options=OPTIONS | {"prelude_2": True}, phase="prelude")
    assert table.do(prelude("double_down")).p1.resources_on("applied_science") == 6


def test_a_discard_after_new_partner_applies_to_the_prelude_that_it_drew():
    given = prelude("new_partner", through("eccentric_sponsor", "play_prelude"), DISCARD)
    me = opening().do(given).p1
    assert (me.stock.megacredits, list(me.cards)) == (115, ["new_partner"])


def test_established_methods_forfeits_up_to_ten_for_a_second_project_that_is_unaffordable():
    given = prelude("established_methods", pay_for("city"), put("city", "C4"))
    assert opening(mat(megacredits=3)).do(given).p1.stock.megacredits == 0


def test_topsoil_contract_through_ecology_experts_is_paid_for_the_microbes_it_earns():
    table = opening(mat("decomposers")).do(prelude("ecology_experts", through("topsoil_contract")))
    assert table.p1.stock.megacredits == 100 - 8 + 1


def test_head_start_owes_two_actions_at_once_and_a_first_action_comes_first():
    inventrix = mat(corporation="inventrix", first_action_owed=True, preludes_played=1)
    table = opening(inventrix).do(prelude("head_start"))
    assert (table.p1.stock.megacredits, table.active_player) == (110, "p1")
    assert table.breaches(sell()) == ["first_action_owed"]
    assert table.breaches(move("end_turn")) == ["extra_actions_owed"]
    table.do(move("first_action"), play("mine"))
    assert (table.phase, table.active_player, table.actions_taken) == ("prelude", "p2", 0)


def test_head_start_in_the_action_phase_is_one_action_with_its_two():
    table = game_with(VALLEY_TRUST, options=OPTIONS)
    table.do(move("first_action", through("head_start", "play_prelude")))
    table.do(project("power_plant"), sell())
    assert (table.active_player, table.actions_taken) == ("p1", 1)
