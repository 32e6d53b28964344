"""The prelude phase, and the cards that come with it."""

import pytest

from tests.trackers.mars.scenario import (
    DISCARD,
    MARS,
    TERRAFORMED,
    build,
    claim,
    copy,
    corporation,
    fund,
    game,
    mat,
    move,
    new_game,
    option,
    play,
    prelude,
    preludes,
    project,
    put,
    sell,
    solo,
    through,
    tiles,
    use,
)
from trackers.core.model.shapes import Malformed

WILD = "research_coordination"


def with_first_action(corporation, **values):
    return mat(corporation=corporation, first_action_owed=True, **values)


def test_each_player_in_turn_plays_two_preludes_before_any_action():
    table = new_game(prelude=True).do(corporation("ecoline", by="p2"), corporation("inventrix"))
    assert (table.phase, table.active_player) == ("prelude", "p1")
    assert table.breaches(prelude("mohole", by="p2")) == ["out_of_turn"]
    assert table.breaches(move("first_action")) == ["wrong_phase"]
    table.do(prelude("donation"), prelude("supplier"))
    assert (table.phase, table.active_player) == ("prelude", "p2")
    table.do(prelude("mohole", by="p2"), prelude("loan", by="p2"))
    assert (table.phase, table.active_player, table.actions_taken) == ("action", "p1", 0)
    assert (table.generation, table.p1.stock.megacredits, table.p1.hand) == (1, 45 + 21, 0)
    assert table.p1.first_action_owed


def test_a_game_without_preludes_has_no_such_phase_but_may_use_the_other_cards():
    table = new_game().do(corporation("cheung_shing_mars", 1), corporation("ecoline", by="p2"))
    assert table.breaches(prelude("donation")) == ["wrong_phase"]
    assert table.do(play("house_printing")).p1.stock.megacredits == 44 - 3 - (10 - 2)


@pytest.mark.parametrize(
    ("bad_move", "field"),
    [
        (play("donation"), "card"),
        (prelude("mine"), "card"),
        (prelude("eccentric_sponsor", through("donation")), "choices.0.card"),
        (move("first_action", {"kind": "fund_award", "award": "magnate"}), "choices.0.award"),
    ],
)
def test_a_card_or_award_of_the_wrong_kind_is_malformed(bad_move, field):
    with pytest.raises(Malformed) as caught:
        preludes().check(bad_move)
    assert caught.value.field == field


def test_a_preludes_tags_fire_everyones_triggers():
    table = preludes(mat(corporation="point_luna"), mat(corporation="saturn_systems"))
    table.do(prelude("allied_bank"), prelude("galilean_mining"))
    assert (table.p1.hand, table.p2.production.megacredits) == (5 + 1, 1)


def test_what_a_prelude_charges_takes_no_discount_but_helion_may_pay_it_in_heat():
    thorgate = preludes(mat(corporation="thorgate"))
    assert thorgate.do(prelude("aquifer_turbines", put("ocean", "A5"))).p1.stock.megacredits == 97
    helion = preludes(mat(corporation="helion", megacredits=2, heat=3)).do(prelude("huge_asteroid"))
    assert (helion.p1.stock.heat, helion.temperature) == (0, -24)


@pytest.mark.parametrize(
    ("card", "me"),
    [
        ("business_empire", mat(megacredits=5)),
        ("loan", mat(production={"megacredits": -4})),
        ("eccentric_sponsor", mat(hand=0)),
        ("ecology_experts", mat(hand=0)),
    ],
)
def test_a_prelude_that_cannot_be_carried_out_is_discarded_for_15_megacredits(card, me):
    before = preludes(me)
    after = before.after(prelude(card)).p1
    assert after.stock.megacredits == before.p1.stock.megacredits + 15
    assert (after.cards, after.tags, after.production) == ({}, before.p1.tags, before.p1.production)
    assert after.preludes_played == 1


def test_an_unaffordable_prelude_with_a_payment_is_a_breach_and_is_not_discarded():
    paid = prelude("business_empire", payment={"megacredits": 6})
    table = preludes(mat(megacredits=5)).do(paid, anyway=["not_enough"])
    assert table.p1.production.megacredits == 6


def test_a_player_may_declare_that_no_card_in_hand_is_playable():
    table = preludes()
    assert DISCARD in table.answers(prelude("ecology_experts"))
    table.do(prelude("ecology_experts", DISCARD))
    assert (table.p1.stock.megacredits, table.p1.production.plants, table.p1.hand) == (115, 0, 5)


def test_eccentric_sponsor_takes_25_off_one_card_whose_requirement_holds():
    table = preludes()
    assert table.breaches(prelude("eccentric_sponsor", through("trees"))) == ["temperature_too_low"]
    assert table.after(prelude("eccentric_sponsor", through("mine"))).p1.stock.megacredits == 100
    table.do(prelude("eccentric_sponsor", through("soletta")))
    table.do(prelude("ecology_experts", through("trees")))
    assert (table.p1.stock.megacredits, table.p1.hand) == (100 - (35 - 25) - 13, 3)


def test_ecology_experts_waives_only_global_requirements_and_gives_its_production_first():
    table = preludes()
    assert table.breaches(prelude("ecology_experts", through("plantation")))[0] == "needs_tags"
    assert table.do(prelude("ecology_experts", through("livestock"))).p1.production.plants == 0


def test_a_card_played_through_ecology_experts_sees_its_two_tags():
    def played(card, *choices):
        table = preludes(tiles=tiles("greenery", "p1", "G1"))
        return table.do(prelude("ecology_experts", through(card), *choices)).p1

    assert played("decomposers").cards["decomposers"].resources == 3
    zone = played("ecological_zone", put("ecological_zone", "G2"))
    assert zone.cards["ecological_zone"].resources == 3
    assert played("viral_enhancers").stock.plants == 3


def test_indentured_workers_through_a_prelude_helps_the_next_project_card():
    table = preludes(mat(), mat(preludes_played=2))
    table.do(prelude("eccentric_sponsor", through("indentured_workers")), prelude("huge_asteroid"))
    assert table.p1.stock.megacredits == 100 - 5
    assert table.do(play("soletta")).p1.stock.megacredits == 100 - 5 - (35 - 8)


def test_special_design_through_a_prelude_helps_the_next_project_card():
    table = preludes(mat(), mat(preludes_played=2))
    table.do(prelude("eccentric_sponsor", through("special_design")), prelude("donation"))
    assert table.allows(play("methane_from_titan"))
    assert table.do(play("mine")).breaches(play("methane_from_titan")) == ["oxygen_too_low"]


def test_a_prelude_that_raises_the_rating_allows_the_united_nations_action():
    table = preludes(mat(corporation="united_nations_mars_initiative"), mat(preludes_played=2))
    table.do(prelude("unmi_contractor"), prelude("donation"), use("united_nations_mars_initiative"))
    assert table.p1.terraform_rating == 20 + 3 + 1


def test_valley_trust_takes_2_off_for_each_science_tag():
    table = game(mat(corporation="valley_trust")).do(play("research"))
    assert table.p1.stock.megacredits == 100 - (11 - 4)


def test_valley_trust_plays_a_prelude_as_its_first_action_which_may_fail():
    table = game(with_first_action("valley_trust", megacredits=4))
    played = table.after(move("first_action", through("donation", "play_prelude")))
    assert (played.p1.stock.megacredits, played.actions_taken) == (4 + 21, 1)
    failed = table.after(move("first_action", through("huge_asteroid", "play_prelude")))
    assert (failed.p1.stock.megacredits, failed.temperature) == (4 + 15, -30)


def test_vitors_free_award_takes_the_cheapest_slot():
    table = game(with_first_action("vitor")).do(
        move("first_action", {"kind": "fund_award", "award": "miner"})
    )
    assert table.do(fund("banker")).p1.stock.megacredits == 100 - 14


def test_vitor_has_no_first_action_in_solo_or_when_three_awards_are_funded():
    funded = dict.fromkeys(["banker", "miner", "landlord"], "p2")
    for table in (
        solo(with_first_action("vitor")),
        game(with_first_action("vitor"), awards=funded),
    ):
        assert not table.do(sell()).p1.first_action_owed


@pytest.mark.parametrize(
    ("card", "left"),
    [("dust_seals", 98 + 3), ("tardigrades", 96 + 3), ("bribed_committee", 93), ("mine", 96)],
)
def test_vitor_is_refunded_for_points_that_are_not_negative(card, left):
    assert game(mat(corporation="vitor")).do(play(card)).p1.stock.megacredits == left


def test_robinson_industries_raises_one_of_the_lowest_productions():
    table = game(mat(corporation="robinson_industries", production={"megacredits": -1}))
    assert table.do(use("robinson_industries")).p1.production.megacredits == 0
    table.do(move("end_turn")).next_generation().do(move("pass", by="p2"))
    assert len(table.answers(use("robinson_industries"))) == 6
    table.do(use("robinson_industries", option("robinson_industries", "steel")))
    assert table.p1.production.steel == 1


def test_psychrophiles_pay_2_each_but_only_for_a_plant_card():
    table = game(mat(holding={"psychrophiles": 5}))
    assert table.filled_in(play("adapted_lichen"))["payment"] == {"megacredits": 1, "microbes": 4}
    assert table.breaches(play("mine", payment={"microbes": 2})) == ["cannot_pay_with"]
    assert not table.allows(build("greenery", "C4", payment={"megacredits": 21, "microbes": 1}))
    assert table.do(play("adapted_lichen")).p1.cards["psychrophiles"].resources == 1


@pytest.mark.parametrize(
    ("me", "card", "production"),
    [
        (mat("dome_farming"), "dome_farming", (2, 1)),
        (mat("research_network"), "research_network", (1, 0)),
        (mat(corporation="cheung_shing_mars"), "cheung_shing_mars", (3, 0)),
    ],
)
def test_robotic_workforce_copies_a_prelude_or_a_corporation(me, card, production):
    result = game(me).do(play("robotic_workforce", copy(card))).p1.production
    assert (result.megacredits, result.plants) == production


def test_each_wild_tag_replaces_one_missing_tag_of_a_requirement():
    assert game(mat(WILD, tags={"plant": 1, "animal": 1})).allows(play("advanced_ecosystems"))
    assert not game(mat(WILD, tags={"plant": 1})).allows(play("advanced_ecosystems"))


def test_a_wild_tag_counts_in_your_own_effects_and_milestones():
    assert game(mat(WILD)).do(play("cartel")).p1.production.megacredits == 2
    assert game(mat(WILD, tags={"building": 7})).allows(claim("builder"))


def test_a_wild_tag_earns_no_trigger_discount_award_or_point():
    assert game(mat(corporation="point_luna")).do(play(WILD)).p1.hand == 4
    assert game(mat(corporation="teractor")).do(play(WILD)).p1.stock.megacredits == 96
    assert game(mat(), mat(WILD)).do(play("toll_station")).p1.production.megacredits == 0
    table = game(mat(WILD, "ganymede_colony"), mat(tags={"science": 1}), awards={"scientist": "p1"})
    assert (table.points("cards"), table.points("awards")) == ([1, 0], [0, 5])


@pytest.mark.parametrize(("with_preludes", "last"), [(True, 12), (False, 14)])
def test_a_solo_game_with_preludes_lasts_12_generations(with_preludes, last):
    assert solo(prelude=with_preludes, generation=last - 1).everyone_passes().phase == "research"
    assert solo(prelude=with_preludes, generation=last).everyone_passes().phase == "finished"


@pytest.mark.parametrize(
    ("rating", "planet", "winners"), [(63, {}, ("p1",)), (62, TERRAFORMED, ())]
)
def test_the_rating_variant_is_won_at_63_whatever_the_planet(rating, planet, winners):
    table = solo(mat(terraform_rating=rating), solo_goal="rating", generation=14, **planet)
    assert table.everyone_passes().score().winners == winners


def test_a_final_greenery_cannot_bring_the_rating_to_63():
    table = solo(mat(terraform_rating=62, plants=8), solo_goal="rating", generation=14)
    table.everyone_passes().do(move("final_greenery", put("greenery", "C4")))
    assert (table.p1.terraform_rating, table.oxygen, table.score().winners) == (62, 0, ())
    assert table.points("greeneries") == [1]


def test_only_the_rating_variant_offers_buffer_gas_at_16_for_a_step():
    def offered(table):
        tried = MARS.moves_to_try(table.state, "p1", ())
        return any(getattr(candidate, "project", None) == "buffer_gas" for candidate in tried)

    table = solo(solo_goal="rating")
    assert (offered(table), offered(solo())) == (True, False)
    table.do(project("buffer_gas"))
    assert (table.p1.terraform_rating, table.p1.stock.megacredits) == (21, 84)
    with pytest.raises(Malformed, match="only_in_solo"):
        new_game(solo_goal="rating")


def test_a_correction_adds_a_prelude_with_its_tags_and_can_end_the_phase():
    edits = [
        {"op": "set", "key": "players.p1.cards.research_network", "value": {}},
        {"op": "set", "key": "players.p1.preludes_played", "value": 2},
    ]
    table = preludes(mat(), mat(preludes_played=2))
    state = MARS.judge(table.state, MARS.read_move({"type": "adjust", "edits": edits})).state
    assert (state.phase, state.players["p1"].tags.wild, state.players["p1"].hand) == (
        "action",
        1,
        5,
    )
