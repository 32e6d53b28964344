"""Prelude 2's special effects, and the cases that the recorded games do not cover."""

import pytest

from tests.trackers.mars.samples import colonies
from tests.trackers.mars.scenario import (
    TERRAFORMED,
    add,
    amount,
    build,
    claim,
    copy,
    corporation,
    fund,
    game_with,
    mat,
    move,
    new_game,
    option,
    play,
    prelude,
    project,
    put,
    through,
    tiles,
    unknown,
    use,
)

EXPANSIONS = {"prelude": True, "prelude_2": True, "promos": True, "venus": True} | colonies.OPTIONS


def game(*mats, **values):
    return game_with(*mats, options=EXPANSIONS, **values)


def preludes(*mats, **values):
    return game(*mats, phase="prelude", **values)


def gain(**resources):
    return {"kind": "gain", "resources": resources}


def test_the_preludes_of_prelude_1_are_left_out_only_if_prelude_2_is_used_alone():
    alone = {"prelude_2": True}
    opening = game_with(options=alone, phase="prelude")
    assert opening.breaches(prelude("donation")) == ["box_not_in_play"]
    assert preludes().allows(prelude("donation"))
    trust = mat(corporation="valley_trust", first_action_owed=True)
    donation = move("first_action", through("donation", "play_prelude"))
    assert game_with(trust, options=alone).breaches(donation) == ["box_not_in_play"]
    assert game_with(trust).allows(donation)


def test_the_expansion_alone_brings_the_prelude_phase_and_the_shorter_solo_game():
    table = new_game(prelude_2=True).do(corporation("helion"), corporation("spire", by="p2"))
    assert table.phase == "prelude"
    for seat, cards in {
        "p1": ("space_lanes", "nobel_prize"),
        "p2": ("recession", "soil_bacteria"),
    }.items():
        table.do(*(prelude(card, by=seat) for card in cards))
    assert (table.phase, table.active_player) == ("action", "p1")
    alone = new_game(1, prelude_2=True)
    assert alone.rulebook.solo_generations(alone.state) == 12


def test_a_table_without_the_expansion_has_none_of_its_preludes():
    table = game_with(options={"prelude": True}, phase="prelude")
    assert table.breaches(prelude("nobel_prize")) == ["box_not_in_play"]


def test_industrial_complex_raises_what_is_below_1_and_has_no_production_box_to_copy():
    table = preludes(mat(production={"megacredits": -2, "heat": 3})).do(
        prelude("industrial_complex")
    )
    assert list(vars(table.p1.production).values()) == [1, 1, 1, 1, 1, 3]
    assert table.p1.stock.megacredits == 100 - 18
    copying = play("robotic_workforce", copy("industrial_complex"))
    assert game(mat("industrial_complex")).breaches(copying) == ["no_production_box"]


def test_industrial_complex_adds_nothing_to_the_standard_games_production():
    table = game_with(options={"prelude_2": True, "corporate_era": False}, phase="prelude")
    assert table.after(prelude("industrial_complex")).p1.production == table.p1.production


def test_industrial_complex_comes_after_the_triggers_of_its_tag():
    table = preludes(mat(corporation="aridor")).do(prelude("industrial_complex"))
    assert table.p1.production.megacredits == 1


def test_preservation_program_skips_one_step_in_each_action_phase_and_none_before():
    table = preludes().do(prelude("preservation_program"), prelude("terraforming_deal"))
    table.do(prelude("donation", by="p2"), prelude("loan", by="p2"))
    table.do(project("asteroid"), project("asteroid"))
    assert (table.temperature, table.p1.terraform_rating) == (-26, 20 + 5 + 1)
    assert table.p1.stock.megacredits == 100 - 2 * 14 + 2
    table.everyone_passes().do(move("world_government", parameter="venus"))
    table.next_generation().do(move("pass", by="p2"), project("asteroid"))
    assert table.p1.terraform_rating == 26


def test_a_skipped_step_is_no_gain_for_the_united_nations():
    unmi = "united_nations_mars_initiative"
    table = game(mat("preservation_program", corporation=unmi)).do(project("asteroid"))
    assert table.breaches(use(unmi)) == ["rating_not_raised"]


def test_preservation_program_gives_4_in_an_action_phase_with_no_rating_gained_yet():
    hire = option("board_of_directors", "play"), through("preservation_program", "play_prelude")
    # The opening preludes have raised the rating, which is not in the action phase.
    table = game(mat(holding={"board_of_directors": 1}, rating_raised=True))
    assert table.after(use("board_of_directors", *hire)).p1.terraform_rating == 24
    assert table.do(project("asteroid"), use("board_of_directors", *hire)).p1.terraform_rating == 26


def test_suitable_infrastructure_pays_once_for_each_prelude_or_action_of_ones_own():
    table = preludes().do(prelude("suitable_infrastructure"), prelude("metals_company"))
    assert table.p1.stock.megacredits == 102
    table = game(mat("suitable_infrastructure", corporation="saturn_systems"), active_player="p2")
    table.do(unknown(tags=["jovian"], by="p2"))
    assert (table.p1.production.megacredits, table.p1.stock.megacredits) == (1, 100)


def test_the_board_without_a_director_can_only_look():
    table = game(mat("board_of_directors"))
    assert table.after(use("board_of_directors")).p1.stock.megacredits == 100
    hiring = use("board_of_directors", option("board_of_directors", "play"))
    assert table.breaches(hiring) == ["not_enough_on_card"]


def test_an_unplayable_prelude_from_the_board_of_directors_gives_15_and_no_refund():
    table = game(mat(holding={"board_of_directors": 4}, megacredits=12))
    hire = option("board_of_directors", "play"), through("industrial_complex", "play_prelude")
    table.do(use("board_of_directors", *hire))
    assert (table.p1.stock.megacredits, table.p1.resources_on("board_of_directors")) == (15, 3)


def test_a_discount_for_the_next_card_lasts_past_a_prelude():
    me = mat(
        "indentured_workers",
        holding={"board_of_directors": 1},
        next_card_bonus="indentured_workers",
    )
    hire = option("board_of_directors", "play"), through("industrial_complex", "play_prelude")
    table = game(me).do(use("board_of_directors", *hire), unknown(cost=10))
    assert table.p1.stock.megacredits == 100 - 12 - 18 - (10 - 8)


def test_early_colonization_builds_before_it_moves_the_markers():
    table = preludes(colonies={"luna": {"track": 1, "owners": ["p2"]}, "ceres": {"track": 5}})
    table.do(prelude("early_colonization", colonies.on("luna")))
    assert [table.colonies[id].track for id in ("luna", "ceres", "titan")] == [4, 6, None]


def test_old_mining_colony_may_discard_what_pluto_gives():
    table = preludes(mat(hand=0)).do(prelude("old_mining_colony"))
    assert (table.colonies["pluto"].owners, table.p1.hand) == (("p1",), 1)


def test_project_eden_may_discard_what_its_tiles_draw():
    spaces = put("ocean", "B6"), put("greenery", "C4"), put("city", "G2")
    assert preludes(mat(hand=3)).do(prelude("project_eden", *spaces)).p1.hand == 2
    short = preludes(mat(hand=1))
    _, play_anyway = short.answers(prelude("project_eden"))
    assert short.breaches(prelude("project_eden", play_anyway)) == []
    no_draws = put("ocean", "A2"), put("greenery", "C4"), put("city", "E1")
    assert short.breaches(prelude("project_eden", play_anyway, *no_draws)) == ["not_in_hand"]
    assert short.after(prelude("project_eden", play_anyway, *spaces)).p1.hand == 0
    assert short.after(prelude("project_eden", *spaces)).p1.hand == 0


def test_project_eden_with_too_few_cards_to_discard_fails():
    table = preludes(
        mat(hand=0), tiles=tiles("special", "p2", "C1") | tiles("ocean", None, "A4", "B6")
    )
    table.do(prelude("project_eden", {"kind": "discard_prelude"}))
    assert (table.p1.stock.megacredits, table.oxygen) == (115, 0)


def test_recession_takes_what_there_is_but_needs_the_production():
    table = preludes(mat(), mat(megacredits=3)).do(prelude("recession"))
    assert (table.p2.stock.megacredits, table.p2.production.megacredits) == (0, -1)
    table = preludes(mat(), mat(production={"megacredits": -5})).do(prelude("recession"))
    assert (table.p1.stock.megacredits, table.p2.stock.megacredits) == (115, 100)


def test_mons_insurance_pays_for_each_of_recessions_two_attacks():
    table = preludes(mat(), mat(), mat(corporation="mons_insurance")).do(prelude("recession"))
    assert [player.stock.megacredits for player in table.players.values()] == [110, 95 + 6, 95 - 6]


def test_recession_in_solo_only_gives_its_money():
    table = game_with(seats=1, options={"prelude_2": True}, phase="prelude")
    assert table.do(prelude("recession")).p1.stock.megacredits == 110


def test_the_advisor_fires_chain_bonuses_and_triggers_for_anyone_but_earns_nothing():
    advisor = "world_government_advisor"
    table = game(mat(advisor, "arctic_algae", "terraforming_deal"), oxygen=7, temperature=-2)
    table.do(use(advisor, option(advisor, "oxygen"), put("ocean", "E5")))
    assert (table.oxygen, table.temperature, table.oceans) == (8, 0, 1)
    me = table.p1
    assert (me.terraform_rating, me.stock.plants, me.stock.megacredits) == (20, 2, 100)


def test_the_advisor_needs_no_venus_and_is_usable_with_everything_at_its_maximum():
    advisor = "world_government_advisor"
    options = {"prelude_2": True}
    answers = game_with(mat(advisor), options=options, oxygen=14).answers(use(advisor))
    assert [answer["option"] for answer in answers] == ["temperature", "oceans"]
    assert (
        game_with(mat(advisor), options=options, **TERRAFORMED).do(use(advisor)).actions_taken == 1
    )


def test_applied_science_may_add_to_itself_while_it_has_some_left():
    adding = use(
        "applied_science", option("applied_science", "add"), add(1, "science", "applied_science")
    )
    table = game(mat(holding={"applied_science": 2})).do(adding)
    assert table.p1.resources_on("applied_science") == 2
    assert game(mat(holding={"applied_science": 1})).breaches(adding) == ["not_enough_on_card"]


@pytest.mark.parametrize("amount_choice", [[], [amount(3)]])
def test_floating_trade_hub_exchanges_floaters_for_one_kind(amount_choice):
    table, spend = (
        game(mat(holding={"floating_trade_hub": 4})),
        option("floating_trade_hub", "spend"),
    )
    mixed = use("floating_trade_hub", spend, *amount_choice, gain(steel=2, heat=1))
    assert table.breaches(mixed) == ["wrong_amount"]
    table.do(use("floating_trade_hub", spend, *amount_choice, gain(steel=3)))
    assert (table.p1.stock.steel, table.p1.resources_on("floating_trade_hub")) == (3, 1)


def test_l1_trade_terminal_adds_to_three_different_cards_and_asks_only_among_more():
    resources = {"fish": 1, "ants": 1, "birds": 0, "main_belt_asteroids": 1}
    table = game(mat(holding=resources)).do(play("l1_trade_terminal"))
    assert [table.p1.resources_on(card) for card in resources] == [2, 2, 0, 2]
    assert table.p1.stock.titanium == 1
    more = game(mat(holding=resources | {"birds": 1}))
    answers = more.answers(play("l1_trade_terminal", add(1, "animals", "fish")))
    assert {answer["card"] for answer in answers} == resources.keys() - {"fish"}


def test_l1_trade_terminal_reaches_a_card_that_waits_on_the_robots():
    table = game(mat("self_replicating_robots", robots={"mine": 2}, holding={"fish": 1}))
    table.do(play("l1_trade_terminal"))
    assert (table.p1.robots, table.p1.resources_on("fish")) == ({"mine": 3}, 2)


def test_cloud_tourism_shares_wild_tags_out_for_the_most_pairs():
    table = game(mat(tags={"earth": 2, "wild": 3})).do(play("cloud_tourism"))
    assert table.p1.production.megacredits == 3


def test_unexpected_application_cannot_discard_the_card_that_venus_gives():
    assert game(mat(hand=1), venus=6).breaches(play("unexpected_application")) == ["not_in_hand"]


def test_venus_orbital_survey_keeps_venus_cards_and_sells_the_others():
    one, buying = {"kind": "revealed", "venus_cards": 1}, {"kind": "buy_cards", "count": 1}
    table = game(mat("venus_orbital_survey"))
    assert table.breaches(use("venus_orbital_survey", one, buying | {"count": 2})) == [
        "too_many_cards"
    ]
    table.do(use("venus_orbital_survey", one, buying))
    assert (table.p1.hand, table.p1.stock.megacredits) == (7, 97)


def test_nirgal_gets_milestones_and_awards_free_and_the_next_award_costs_the_next_price():
    table = game(mat(corporation="nirgal_enterprises", terraform_rating=35))
    table.do(claim("terraformer"), fund("banker"), fund("miner", by="p2"))
    assert (table.p1.stock.megacredits, table.p2.stock.megacredits) == (100, 100 - 14)


@pytest.mark.parametrize(
    ("kind", "tags", "money", "science"),
    [
        ("automated", [], 4, 0),
        ("automated", ["wild"], 4, 0),
        ("event", [], 1, 0),
        ("event", ["earth"], 0, 1),
    ],
)
def test_the_event_marker_is_a_tag_for_sagitta_and_spire(kind, tags, money, science):
    card = unknown(kind=kind, tags=tags, cost=0)
    sagitta = game(mat(corporation="sagitta_frontier_services")).do(card)
    assert sagitta.p1.stock.megacredits == 100 + money
    assert game(mat(corporation="spire")).do(card).p1.resources_on("spire") == science


def test_spires_science_pays_for_standard_projects_only():
    table = game(mat(corporation="spire", holding={"spire": 4}))
    assert table.filled_in(build("city", "C4"))["payment"] == {"megacredits": 17, "science": 4}
    assert table.filled_in(fund("banker"))["payment"] == {"megacredits": 8}
