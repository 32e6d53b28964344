"""Standard projects, conversions, card actions, and the parameters that they raise."""

import pytest

from tests.trackers.mars.scenario import (
    TERRAFORMED,
    build,
    game,
    mat,
    move,
    option,
    play,
    project,
    put,
    sell,
    solo,
    use,
)


@pytest.mark.parametrize(
    ("action", "cost", "rating"),
    [
        (project("power_plant"), 11, 20),
        (project("asteroid"), 14, 21),
        (build("ocean", "A5"), 18, 21),
        (build("greenery", "C4"), 23, 21),
        (build("city", "C4"), 25, 20),
    ],
)
def test_a_standard_project_has_its_price_and_each_step_gives_a_rating(action, cost, rating):
    table = game(mat(megacredits=cost)).do(action)
    assert (table.p1.stock.megacredits, table.p1.terraform_rating) == (0, rating)
    assert game(mat(megacredits=cost - 1)).breaches(action) == ["not_enough"]


def test_a_standard_project_may_be_repeated():
    assert game().do(project("power_plant"), project("power_plant")).p1.production.energy == 2


def test_the_city_project_raises_megacredit_production():
    assert game().do(build("city", "C4")).p1.production.megacredits == 1


def test_selling_any_number_of_cards_is_one_action_at_one_megacredit_each():
    table = game().do(sell(5))
    assert (table.p1.hand, table.p1.stock.megacredits, table.active_player) == (0, 105, "p1")
    assert table.breaches(sell()) == ["not_in_hand"]


@pytest.mark.parametrize(("corporation", "plants"), [("helion", 8), ("ecoline", 7)])
def test_a_greenery_costs_eight_plants_or_seven_for_ecoline(corporation, plants):
    planting = move("convert_plants", put("greenery", "C4"))
    table = game(mat(corporation=corporation, plants=plants)).do(planting)
    assert (table.p1.stock.plants, table.oxygen, table.p1.terraform_rating) == (0, 1, 21)
    assert game(mat(corporation=corporation, plants=plants - 1)).breaches(planting) == [
        "not_enough"
    ]


def test_a_greenerys_own_bonus_cannot_pay_for_it():
    planting = move("convert_plants", put("greenery", "E2"))
    assert game(mat(plants=6)).breaches(planting) == ["not_enough"]


def test_eight_heat_raise_the_temperature_two_degrees():
    table = game(mat(heat=15)).do(move("convert_heat"))
    assert (table.p1.stock.heat, table.temperature, table.p1.terraform_rating) == (7, -28, 21)
    assert table.breaches(move("convert_heat")) == ["not_enough"]


def test_conversions_and_sales_earn_nothing_from_standard_technology():
    table = game(mat("standard_technology", heat=8))
    assert table.after(project("asteroid")).p1.stock.megacredits == 100 - 14 + 3
    assert table.after(move("convert_heat"), sell()).p1.stock.megacredits == 101


@pytest.mark.parametrize(("start", "heat"), [(-30, 1), (-26, 2), (-24, 1), (-20, 0)])
def test_reaching_or_passing_minus_24_and_minus_20_gives_heat_production(start, heat):
    table = game(temperature=start).do(play("deimos_down"))
    assert (table.temperature, table.p1.production.heat) == (start + 6, heat)


def test_bonus_steps_chain_from_oxygen_to_temperature_to_an_ocean_each_with_its_rating():
    table = game(oxygen=7, temperature=-2)
    table.do(project("greenery", put("greenery", "C4"), put("ocean", "A5")))
    assert (table.oxygen, table.temperature, table.oceans) == (8, 0, 1)
    assert table.p1.terraform_rating == 23


def test_there_is_no_bonus_ocean_after_the_ninth():
    table = game(temperature=-2, oceans=9).do(project("asteroid"))
    assert (table.tiles, table.p1.terraform_rating) == ({}, 21)


def test_a_raise_gives_a_rating_only_for_steps_up_to_the_maximum():
    table = game(temperature=6).do(play("deimos_down"))
    assert (table.temperature, table.p1.terraform_rating, table.p1.stock.steel) == (8, 21, 4)
    table = game(oceans=8).do(play("ice_asteroid", put("ocean", "A5")))
    assert (table.oceans, table.p1.terraform_rating) == (9, 21)


@pytest.mark.parametrize(
    ("action", "stock"),
    [
        (move("convert_heat"), {"heat": 0}),
        (project("asteroid"), {"megacredits": 86}),
        (project("aquifer"), {"megacredits": 82}),
        (build("greenery", "C4"), {"megacredits": 77}),
        (play("towing_a_comet"), {"megacredits": 77, "plants": 2}),
        (use("aquifer_pumping"), {"megacredits": 92}),
        (use("water_import_from_europa"), {"megacredits": 88}),
        (use("water_splitting_plant"), {"energy": 1}),
        (use("steelworks"), {"energy": 0, "steel": 2}),
    ],
)
def test_a_parameter_at_its_maximum_may_be_raised_at_full_cost_for_no_rating(action, stock):
    cards = "aquifer_pumping", "water_import_from_europa", "water_splitting_plant", "steelworks"
    table = game(mat(*cards, heat=8, energy=4), **TERRAFORMED).do(action)
    assert {name: table.p1.stock[name] for name in stock} == stock
    assert (table.p1.terraform_rating, table.terraformed) == (20, True)


@pytest.mark.parametrize("card", ["ghg_producing_bacteria", "regolith_eaters"])
def test_microbes_may_be_spent_on_a_parameter_at_its_maximum(card):
    table = game(mat(holding={card: 2}), **TERRAFORMED).do(use(card, option(card, "spend")))
    assert (table.p1.cards[card].resources, table.p1.terraform_rating) == (0, 20)


def test_playing_a_blue_card_and_using_it_are_two_actions():
    table = game().do(play("tardigrades"), use("tardigrades"))
    assert (table.p1.cards["tardigrades"].resources, table.active_player) == (1, "p2")


def test_a_card_gives_one_of_its_options_once_a_generation():
    card = "regolith_eaters"
    table = game(mat(holding={card: 2}), first_player="p2").do(use(card, option(card, "add")))
    spending = use(card, option(card, "spend"))
    assert table.breaches(spending) == ["action_used"]
    assert table.do(move("end_turn")).next_generation().do(spending).oxygen == 1


@pytest.mark.parametrize(
    ("card", "breach"),
    [
        ("ironworks", "not_enough"),
        ("space_mirrors", "not_enough"),
        ("equatorial_magnetizer", "production_too_low"),
    ],
)
def test_the_cost_of_an_action_is_mandatory(card, breach):
    assert game(mat(card, energy=3, megacredits=6)).breaches(use(card)) == [breach]


def test_the_united_nations_action_needs_a_rating_raise_in_the_same_generation():
    card = "united_nations_mars_initiative"
    table = solo(mat(corporation=card))
    assert table.breaches(use(card)) == ["rating_not_raised"]
    table.do(play("bribed_committee"), use(card))
    assert (table.p1.terraform_rating, table.p1.stock.megacredits) == (23, 90)
    assert table.breaches(use(card)) == ["action_used"]
    assert table.next_generation().breaches(use(card)) == ["rating_not_raised"]
