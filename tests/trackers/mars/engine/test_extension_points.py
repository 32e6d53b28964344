"""What an expansion can add, tested with the made-up expansions."""

import pytest

from tests.trackers.mars.made_up_expansion.tables import GAME, fair, holding, without_fair
from tests.trackers.mars.scenario import (
    MARS,
    TERRAFORMED,
    Table,
    add,
    adjust,
    build,
    buy,
    claim,
    corporation,
    fund,
    lower,
    mat,
    move,
    option,
    play,
    prelude,
    project,
    put,
    remove,
    sell,
    skip,
    tiles,
    use,
)
from trackers.core.model.shapes import Malformed, from_json, to_json

FRONT = {"kind": "seat", "row": "front"}
TOLL = {"toll": True}


def with_stock(player, **stock):
    return player | {"stock": player["stock"] | stock}


def gain(**resources):
    return {"kind": "gain", "resources": resources}


def blow(parameter, *choices, **fields):
    return move("blow", *choices, parameter=parameter, **fields)


def offered(table, seat="p1"):
    return [to_json(offer.move) for offer in GAME.options(table.state, seat)]


def opening(**options):
    return Table(GAME.start(["Ada", "Ben"], GAME.options_type(fair=True, **options)), GAME)


def test_an_expansions_fields_moves_and_ids_are_accepted_only_by_a_game_that_has_it():
    state = fair(phase="weather", options={"board": "fairground"}).state
    assert from_json(GAME.state_type, to_json(state)) == state
    with pytest.raises(Malformed, match="unknown_field"):
        from_json(MARS.state_type, to_json(state))
    for given in move("ride"), project("bellows"), sell(choices=[FRONT]):
        GAME.read_move(given)
        with pytest.raises(Malformed, match="not_one_of"):
            MARS.read_move(given)


def test_a_table_without_an_expansion_sees_nothing_of_it():
    table = without_fair()
    assert not {"fair", "wind"} & to_json(table.state).keys()
    assert not [
        word for word in ("ride", "bellows", "aeronaut", "dreamer") if word in str(offered(table))
    ]
    assert all(word in str(offered(fair())) for word in ("ride", "bellows", "aeronaut", "dreamer"))
    assert "big_top" not in str(offered(without_fair({}, {}, phase="setup")))
    assert "sky_box" not in table.rulebook.spaces
    assert "fun" not in table.score().scores["p1"]
    assert table.check(project("bellows")).ruling(["project_not_in_this_game"]) == "illegal"
    assert table.everyone_passes().phase == "research"
    with pytest.raises(Malformed, match="phase"):
        without_fair(phase="weather")


def test_a_card_of_an_absent_expansion_can_be_recorded_anyway_and_its_track_is_ignored():
    table = without_fair().do(play("breeze"), play("kite"), anyway=["box_not_in_play"])
    assert (table.wind, table.p1.terraform_rating) == (None, 20)


def test_tables_with_the_same_expansions_and_map_share_a_rulebook():
    assert fair().rulebook is fair(seats=3).rulebook
    assert fair().rulebook is not fair(circus=True).rulebook


def test_a_card_needs_its_expansions_and_only_then_replaces_another():
    assert fair().breaches(play("clown_car")) == ["box_not_in_play"]
    assert fair().allows(play("sponsors"))
    assert fair(circus=True).allows(play("clown_car"))
    assert fair(circus=True).breaches(play("sponsors")) == ["card_replaced"]


def test_an_expansions_move_is_an_action_with_its_own_choice_and_game_event():
    table = fair(mat(), holding("usher"))
    assert FRONT in table.answers(move("ride"))
    with pytest.raises(Malformed, match=r"choices\.0\.row"):
        table.check(move("ride", FRONT | {"row": "roof"}))
    table.do(move("ride", FRONT))
    assert (table.actions_taken, table.p1.stock.megacredits, table.p2.stock.megacredits) == (
        1,
        98,
        105,
    )
    assert table.points("fun") == [1, 0]


def test_a_track_has_its_own_steps_bonuses_and_requirements():
    table = fair()
    assert table.breaches(play("kite")) == ["wind_too_low"]
    table.do(play("breeze"))
    assert (table.wind, table.p1.terraform_rating, table.p1.hand) == (6, 20 + 2 + 1, 5 - 1 + 1)
    assert table.allows(play("kite"))


def test_a_track_that_ends_no_game_is_still_a_solo_goal_and_the_last_solar_phase_is_skipped():
    table = fair(**TERRAFORMED).everyone_passes()
    assert (table.phase, table.fair.diary) == ("finished", ())
    score = fair(seats=1, generation=14, **TERRAFORMED).everyone_passes().score()
    assert (score.winners, score.grounds[-1].code) == ((), "wind_short")


def test_extra_steps_run_in_order_before_the_first_player_moves_on():
    table = fair(circus=True).everyone_passes()
    assert (table.phase, table.active_player, table.fair.diary) == ("weather", "p1", ("dusk_p1_1",))
    assert [offer["type"] for offer in offered(table)] == ["blow"]
    assert table.breaches(blow("wind", by="p2")) == ["out_of_turn"]
    table.do(blow("wind"))
    assert table.fair.diary == ("dusk_p1_1", "dawn_p1_1", "show_p1_1")
    assert (table.phase, table.generation, table.first_player) == ("research", 2, "p2")
    assert table.check(blow("wind")).ruling(["wrong_phase"]) == "illegal"


def test_a_phase_that_awaits_nobody_is_skipped():
    table = fair(wind=9).everyone_passes()
    assert (table.phase, table.fair.diary) == ("research", ("dusk_p1_1", "dawn_p1_1"))


def test_a_phase_may_come_before_production_and_a_card_may_change_production():
    table = fair(mat(energy=3), with_stock(holding("battery"), energy=3)).everyone_passes()
    assert (table.phase, table.active_player, table.p1.stock.megacredits) == ("blackout", "p2", 100)
    table.do(move("unplug", by="p2"))
    assert [(p.stock.energy, p.stock.heat, p.stock.plants) for p in table.players.values()] == [
        (0, 3, 0),
        (3, 0, 2),
    ]
    assert (table.phase, table.p1.stock.megacredits) == ("weather", 120)


def test_a_raise_for_nobody_earns_nothing_but_chains_and_fires_triggers_for_anyone():
    table = fair(holding("vane"), mat("arctic_algae"), phase="weather", oxygen=7, temperature=-2)
    after = table.after(blow("oxygen", put("ocean", "A2")))
    assert (after.oxygen, after.temperature, after.oceans) == (8, 0, 1)
    assert after.p1 == table.p1
    assert after.p2.stock.plants == 2
    after = table.after(blow("wind"))
    assert (after.p1.stock.steel, after.p1.hand, after.p1.terraform_rating) == (1, 5, 20)


def test_another_players_trigger_credits_that_player():
    table = fair(mat(), holding("echo"), oxygen=7, temperature=-26).do(build("city", "C4"))
    assert [(p.terraform_rating, p.production.heat) for p in table.players.values()] == [
        (20, 0),
        (22, 1),
    ]


def test_another_players_choice_names_them_and_their_tile_is_theirs():
    table, by = fair(seats=3), [{"by": "p2"}, {"by": "p3"}]
    assert table.check(play("free_round")).question.prompt.facts["by"] == "p2"
    assert gain(heat=1) | by[0] in table.answers(play("free_round"))
    choices = [gain(heat=1) | by[1], gain(plants=1) | by[0]]
    choices += [put("greenery", "A1") | by[0], put("greenery", "H6") | by[1]]
    assert table.breaches(play("free_round", *choices, gain(heat=1))) == ["choice_not_asked"]
    table.do(play("free_round", *choices))
    assert (table.tiles["A1"].owner, table.tiles["H6"].owner) == ("p2", "p3")
    assert (table.p2.stock.plants, table.p2.stock.steel, table.p3.stock.heat) == (1, 2, 1)
    assert [p.terraform_rating for p in table.players.values()] == [20, 21, 21]


def test_by_may_name_the_mover_but_not_an_unknown_player():
    assert fair().do(play("lucky_dip", gain(heat=2) | {"by": "p1"})).p1.stock.heat == 2
    assert fair().breaches(play("lucky_dip", gain(heat=3))) == ["wrong_amount"]
    with pytest.raises(Malformed, match=r"choices\.0\.by"):
        fair().check(play("lucky_dip", gain(heat=2) | {"by": "p3"}))


def test_a_corporation_holds_resources_and_sets_the_card_price_and_the_ocean_bonus():
    table = opening().do(corporation("big_top", 2))
    assert (table.p1.corporation, table.p1.cards["big_top"].resources) == ("big_top", 2)
    assert (table.p1.stock.megacredits, table.points("cards")) == (30 - 2 * 5, [1, 0])
    table = fair(
        {"corporation": "big_top", "stock": {"megacredits": 25}}, tiles=tiles("ocean", None, "A4")
    )
    assert table.p1.cards["big_top"].resources == 0
    assert table.do(build("city", "A3")).p1.stock.megacredits == 3


def test_a_prelude_holds_resources_and_has_an_action():
    table = fair(phase="prelude", options={"prelude": True}).do(prelude("rehearsal"))
    table.do(adjust(("set", "phase", "action")), use("rehearsal"))
    assert table.p1.cards["rehearsal"].resources == 2


@pytest.mark.parametrize(("owed", "drawn"), [(True, 1), (False, 0)])
def test_a_second_corporation_joins_the_first_and_owes_its_first_action(owed, drawn):
    me = {"corporation": "big_top", "hand": 1, "first_action_owed": owed}
    table = fair(me).do(play("takeover"), anyway=["first_action_owed"] * owed)
    table.do(move("first_action"))
    assert (table.p1.corporation, table.p1.tags.earth, table.p1.stock.steel) == ("big_top", 1, 1)
    assert (table.p1.hand, table.p1.first_action_owed) == (drawn, False)
    table.do(adjust(("set", "phase", "research")))
    assert table.filled_in(buy(1))["payment"] == {"megacredits": 3 + 2 - 1}


def test_each_of_several_requirements_is_checked():
    assert fair().breaches(play("parade")) == ["oxygen_too_low", "needs_more"]
    assert fair(holding(balloon=1, hot_air=1), oxygen=1).allows(play("parade"))


def test_a_table_perk_applies_to_every_player():
    table = fair(mat(), mat(titanium=9), fair=TOLL, active_player="p2")
    assert table.filled_in(play("space_station", by="p2"))["payment"] == {
        "titanium": 2,
        "megacredits": 2,
    }


def test_a_fee_on_rating_is_due_for_each_step_and_may_come_out_of_what_the_move_earns():
    assert fair(fair=TOLL).do(play("breeze")).p1.stock.megacredits == 100 - 3 * 3
    table = fair(mat(megacredits=19), fair=TOLL, tiles=tiles("ocean", None, "A4"))
    assert table.breaches(build("ocean", "E5")) == ["fee_unpaid"]
    assert table.do(build("ocean", "A5")).p1.stock.megacredits == 0


def test_a_skipped_step_of_rating_is_no_gain_and_is_remembered_for_a_generation():
    table = fair(holding("modesty"), fair=TOLL).do(project("asteroid"))
    assert (table.temperature, table.p1.terraform_rating, table.p1.rating_raised) == (
        -28,
        20,
        False,
    )
    assert (table.p1.stock.megacredits, table.p1.stock.steel) == (100 - 14, 0)
    table.do(project("asteroid"))
    assert (table.p1.terraform_rating, table.p1.stock.steel, table.p1.has_skipped) == (21, 1, True)
    assert not table.everyone_passes().p1.has_skipped


def test_an_attack_is_a_real_loss_to_another_player():
    table = fair(mat(plants=1), mat(plants=1, production={"energy": 1}))
    for attack, victim in (
        (play("asteroid", remove("p2", 1, "plants")), "p2"),
        (play("energy_tapping", lower("p2", 1, "energy")), "p2"),
        (play("asteroid", remove("p1", 1, "plants")), None),
        (play("asteroid", remove("p2", 0, "plants")), None),
        (play("asteroid", skip("remove")), None),
    ):
        after = table.after(attack)
        assert after.fair.last_victim == victim
        assert after.do(move("end_turn")).everyone_passes().fair.last_victim is None


def test_cards_watch_production_rise_and_resources_being_added():
    table = fair(holding("workshop", "balloon", "hot_air")).do(play("solar_power"))
    assert table.p1.stock.energy == 1
    assert table.filled_in(play("refill"))["choices"] == [add(1, "floaters", "balloon")]
    assert table.breaches(play("refill", add(1, "floaters", "hot_air"))) == ["card_cannot_hold"]
    assert table.do(play("refill")).p1.stock.plants == 1


@pytest.mark.parametrize(
    ("megacredits", "payment"),
    [
        (9, {"steel": 3, "titanium": 4, "floaters": 2, "megacredits": 3}),
        (0, {"steel": 3, "titanium": 4, "floaters": 2, "plants": 1}),
    ],
)
def test_payment_methods_combine_and_a_last_resort_comes_last(megacredits, payment):
    me = with_stock(
        holding("sawmill", balloon=2), megacredits=megacredits, steel=3, titanium=4, plants=9
    )
    assert fair(me).filled_in(play("space_elevator"))["payment"] == payment
    assert fair(me).do(play("space_elevator")).p1.cards["balloon"].resources == 0


def test_only_the_option_that_has_a_price_has_a_payment():
    table = fair(with_stock(holding(balloon=1), titanium=1))
    assert "payment" not in table.filled_in(use("balloon"))
    adding, spending = (use("balloon", option("balloon", name)) for name in ("add", "spend"))
    assert table.filled_in(adding)["payment"] == {"megacredits": 3, "titanium": 1}
    assert table.after(adding | {"payment": {"megacredits": 6}}).p1.stock.megacredits == 94
    assert table.after(spending).p1.stock.megacredits == 100
    assert table.breaches(spending | {"payment": {"megacredits": 6}}) == ["overpaid"]


def test_a_cards_resources_may_replace_a_resource_or_be_chosen_as_a_cost():
    table = fair(with_stock(holding(hot_air=3, balloon=1), heat=5))
    assert table.after(move("convert_heat")).p1.cards["hot_air"].resources == 0
    first = table.answers(play("pop"))[0]
    assert table.do(play("pop", first)).p1.cards["hot_air"].resources == 2


def test_an_expansion_adds_spaces_bonuses_and_restrictions_only_while_in_play():
    assert fair().do(play("sky_box")).tiles["sky_box"].owner == "p1"
    assert fair().breaches(build("city", "G1")) == ["space_reserved"]
    fairground = {"options": {"board": "fairground"}}
    table = fair(**fairground).do(build("city", "G2"))
    assert (table.wind, table.p1.stock.megacredits) == (3, 100 - 25 - 4)
    assert "G2" not in fair(mat(megacredits=31), fair=TOLL, **fairground).spaces(project("city"))
    assert without_fair(**fairground).do(build("city", "G2")).p1.stock.megacredits == 100 - 25


def test_milestones_and_awards_are_added_or_chosen():
    assert fair(holding(balloon=3)).do(claim("aeronaut")).p1.stock.megacredits == 100 - 8 - 2
    table = fair(holding("patron"), options={"only_award": "pilot"})
    assert list(table.rulebook.milestones_and_awards(table.state).awards) == ["pilot", "dreamer"]
    assert table.do(fund("pilot")).p1.stock.megacredits == 100
    assert table.do(play("earth_catapult")).p1.hand == 5


def test_a_sheet_has_an_expansions_fields_awards_and_part():
    players = [
        {"name": "Ada", "terraform_rating": 20, "tickets": 4, "award_figures": {"dreamer": 1}},
        {"name": "Ben", "terraform_rating": 20, "award_figures": {"dreamer": 0}},
    ]
    sheet = {"players": players, "awards": ["dreamer"]}
    score = GAME.score_sheet(from_json(GAME.sheet_type, sheet | {"fair": True}))
    assert (score.scores["p1"]["fun"], score.scores["p1"]["total"]) == (4, 20 + 4 + 5)
    assert "fun" not in GAME.score_sheet(from_json(GAME.sheet_type, sheet)).scores["p1"]


def test_an_expansion_validates_an_edit_and_updates_derived_values():
    with pytest.raises(Malformed, match="last_victim"):
        fair().check(adjust(("set", "fair.last_victim", "p4")))
    assert not fair(fair=TOLL).do(adjust(("set", "wind", 9))).fair.toll
