"""Requirements, tags, and what a card does to its own player."""

import pytest

from tests.trackers.mars.scenario import (
    add,
    amount,
    copy,
    game,
    mat,
    move,
    play,
    put,
    skip,
    solo,
    tiles,
    use,
)


def test_a_played_card_leaves_the_hand_and_stays_on_the_table():
    table = game().do(play("mine"))
    assert (table.p1.hand, table.p1.production.steel, table.p1.stock.steel) == (4, 1, 0)
    table.do(move("end_turn")).next_generation()
    assert (list(table.p1.cards), table.p1.tags.building) == (["mine"], 1)


def test_an_events_tags_stop_counting_but_its_points_score():
    table = game().do(play("bribed_committee"), play("cartel"))
    assert (table.p1.tags.earth, table.p1.tags.event, table.p1.production.megacredits) == (1, 1, 1)
    assert table.points("cards") == [-2, 0]


@pytest.mark.parametrize(
    ("card", "parameter", "last", "beyond"),
    [
        ("lichen", "temperature", -24, -26),
        ("archaebacteria", "temperature", -18, -16),
        ("breathing_filters", "oxygen", 7, 6),
        ("colonizer_training_camp", "oxygen", 5, 6),
        ("algae", "oceans", 5, 4),
        ("dust_seals", "oceans", 3, 4),
    ],
)
@pytest.mark.parametrize(
    ("player", "steps"),
    [
        (mat(), 0),
        (mat(corporation="inventrix"), 2),
        (mat("adaptation_technology"), 2),
    ],
)
def test_a_global_requirement_is_inclusive_and_leeway_widens_it_by_steps(
    card, parameter, last, beyond, player, steps
):
    slack = (beyond - last) * steps
    assert game(player, **{parameter: last + slack}).allows(play(card))
    side = "low" if beyond < last else "high"
    table = game(player, **{parameter: beyond + slack})
    assert table.breaches(play(card)) == [f"{parameter}_too_{side}"]


def test_leeway_stacks_and_special_design_helps_one_card():
    table = solo(mat("adaptation_technology", corporation="inventrix"), oxygen=1)
    assert table.breaches(play("windmills")) == ["oxygen_too_low"]
    table.do(play("special_design"), play("windmills"))
    assert table.breaches(play("breathing_filters")) == ["oxygen_too_low"]


def test_a_requirement_is_checked_only_on_playing():
    table = game(mat("electro_catapult", steel=1), oxygen=14)
    assert table.do(use("electro_catapult")).p1.stock.megacredits == 107


def test_a_cards_own_tags_do_not_meet_its_requirement_but_a_corporations_do():
    assert game(mat("power_plant")).breaches(play("fusion_power")) == ["needs_tags"]
    assert game(mat("power_plant", corporation="thorgate")).allows(play("fusion_power"))


@pytest.mark.parametrize(
    ("card", "breach"),
    [
        ("plantation", "needs_tags"),
        ("great_escarpment_consortium", "needs_production"),
        ("ecological_zone", "needs_greenery"),
    ],
)
def test_tag_production_and_tile_requirements_look_at_your_own(card, breach):
    owner = mat("research", production={"steel": 1})
    table = game(mat(), owner, tiles=tiles("greenery", "p2", "C4"), actions_taken=1)
    assert table.breaches(play(card)) == [breach]
    assert table.allows(play(card, by="p2"))


def test_rad_suits_count_anyones_cities_anywhere():
    assert game(tiles=tiles("city", "p2", "C4", "ganymede_colony")).allows(play("rad_suits"))


@pytest.mark.parametrize(
    ("player", "card", "resource", "steps"),
    [
        (mat(), "power_grid", "energy", 1),
        (mat("tardigrades"), "worms", "plants", 1),
        (mat("mine", "titanium_mine"), "medical_lab", "megacredits", 1),
        (mat(), "miranda_resort", "megacredits", 0),
        (mat("soletta"), "toll_station", "megacredits", 2),
        (mat(tags={"plant": 2}), "nitrogen_rich_asteroid", "plants", 1),
        (mat(tags={"plant": 3}), "nitrogen_rich_asteroid", "plants", 4),
    ],
)
def test_an_effect_counts_face_up_tags_with_the_cards_own(player, card, resource, steps):
    table = game(player, mat("satellites", "comet", corporation="helion"), oxygen=4)
    assert table.do(play(card)).p1.production[resource] == steps


def test_production_stops_at_minus_five_for_megacredits_and_zero_for_the_rest():
    table = game(mat(production={"megacredits": -3})).do(play("nuclear_power"))
    assert table.p1.production.megacredits == -5
    assert table.breaches(play("fueled_generators")) == ["production_too_low"]
    assert game().breaches(play("ghg_factories")) == ["production_too_low"]


@pytest.mark.parametrize(("corporation", "lowest"), [("helion", -4), ("tharsis_republic", -5)])
def test_immigrant_citys_own_city_may_earn_the_production_that_it_costs(corporation, lowest):
    table = game(mat(corporation=corporation, production={"energy": 1, "megacredits": lowest}))
    assert table.allows(play("immigrant_city"))
    assert table.do(play("immigrant_city", put("city", "C4"))).p1.production.megacredits == -5


def test_immigrant_city_alone_cannot_start_from_minus_five():
    table = game(mat(production={"energy": 1, "megacredits": -5}))
    assert table.breaches(play("immigrant_city")) == ["production_too_low"]


@pytest.mark.parametrize(("card", "plants"), [("moss", 0), ("nitrophilic_moss", 1)])
def test_moss_must_spend_plants_and_may_spend_the_one_from_viral_enhancers(card, plants):
    assert game(mat(plants=plants), oceans=3).breaches(play(card)) == ["not_enough"]
    table = game(mat("viral_enhancers", plants=plants), oceans=3)
    assert table.do(play(card)).p1.stock.plants == 0


def test_resources_with_no_card_to_hold_them_are_lost():
    table = game(mat("symbiotic_fungus"), mat("tardigrades"))
    table.do(play("imported_nitrogen"), use("symbiotic_fungus"))
    assert (table.p1.stock.plants, table.p2.cards["tardigrades"].resources) == (4, 0)


def test_resources_must_be_taken_and_all_go_on_one_card_of_your_own():
    table = game(mat("tardigrades", "ants", "fish"), mat("decomposers"))

    def importing(*choices):
        return play("imported_nitrogen", *choices)

    assert table.answers(importing()) == [add(3, "microbes", c) for c in ("tardigrades", "ants")]
    assert table.breaches(importing(skip("add_to_card"))) == ["must_add"]
    assert table.breaches(importing(add(2, "microbes", "ants"))) == ["wrong_amount"]
    assert table.breaches(importing(add(3, "microbes", "fish"))) == ["card_cannot_hold"]
    assert table.breaches(importing(add(3, "microbes", "decomposers"))) == ["card_not_played"]
    table.do(importing(add(3, "microbes", "ants")))
    assert [card.resources for card in table.p1.cards.values()] == [0, 3, 2, 0]


def test_ceos_favorite_project_adds_to_a_card_that_holds_something_or_does_nothing():
    table = game(mat(holding={"fish": 0, "security_fleet": 1})).do(play("ceos_favorite_project"))
    assert [card.resources for card in table.p1.cards.values()] == [0, 2, 0]
    table = game(mat("fish"))
    favouring = play("ceos_favorite_project", add(1, "animals", "fish"))
    assert table.breaches(favouring) == ["not_enough_on_card"]
    assert table.do(play("ceos_favorite_project")).p1.cards["fish"].resources == 0


def test_insulation_turns_at_least_one_step_of_heat_production_into_megacredits():
    table = game(mat(production={"heat": 3}))
    assert table.breaches(play("insulation", amount(0))) == ["amount_too_small"]
    assert table.breaches(play("insulation", amount(4))) == ["production_too_low"]
    assert game().breaches(play("insulation")) == ["production_too_low"]
    production = table.do(play("insulation", amount(2))).p1.production
    assert (production.heat, production.megacredits) == (1, 2)


def test_power_infrastructure_sells_at_least_one_energy():
    card = "power_infrastructure"
    table = game(mat(card, energy=3))
    assert table.breaches(use(card, amount(0))) == ["amount_too_small"]
    assert game(mat(card)).breaches(use(card)) == ["not_enough"]
    stock = table.do(use(card, amount(3))).p1.stock
    assert (stock.energy, stock.megacredits) == (0, 103)


@pytest.mark.parametrize(
    ("card", "energy", "megacredits"),
    [("noctis_city", 0, 3), ("immigrant_city", 0, -2), ("medical_lab", 1, 2)],
)
def test_robotic_workforce_copies_a_whole_production_box_and_no_tile(card, energy, megacredits):
    table = game(mat(card, tags={"building": 3}, production={"energy": 1}))
    production = table.do(play("robotic_workforce", copy(card))).p1.production
    assert (production.energy, production.megacredits, table.tiles) == (energy, megacredits, {})


@pytest.mark.parametrize("card", ["mining_area", "mining_rights"])
@pytest.mark.parametrize(("space", "metal"), [("A1", "steel"), ("H6", "titanium")])
def test_robotic_workforce_copies_the_metal_under_a_mine(card, space, metal):
    table = game(mat(card), tiles=tiles(card, "p1", space)).do(play("robotic_workforce"))
    assert (table.p1.production[metal], table.p1.stock[metal]) == (1, 0)


def test_robotic_workforce_copies_a_corporations_production_box():
    table = game(mat(corporation="mining_guild")).do(play("robotic_workforce"))
    assert (table.p1.production.steel, table.p1.stock.steel) == (1, 0)


def test_robotic_workforce_chooses_a_victim_again():
    table = game(mat("heat_trappers"), mat(production={"heat": 2})).do(play("robotic_workforce"))
    assert (table.p1.production.energy, table.p2.production.heat) == (1, 0)


@pytest.mark.parametrize("card", ["sponsors", "industrial_center", "noctis_city", "heat_trappers"])
def test_robotic_workforce_needs_a_building_whose_production_box_can_be_applied(card):
    table = game(mat(card, corporation="tharsis_republic"), mat("mine"))
    assert table.breaches(play("robotic_workforce")) == ["nothing_to_copy"]


@pytest.mark.parametrize("found", [True, False])
def test_search_for_life_keeps_a_resource_if_the_card_revealed_has_a_microbe_tag(found):
    table = game(mat("search_for_life"))
    table.do(use("search_for_life", {"kind": "revealed", "microbe_tag": found}))
    assert table.p1.cards["search_for_life"].resources == found
    assert (table.p1.stock.megacredits, table.p1.hand) == (99, 5)


def test_the_top_card_is_bought_for_three_or_discarded():
    def looking(count, **fields):
        return use("inventors_guild", {"kind": "buy_cards", "count": count} | fields)

    table = game(mat("inventors_guild", "earth_catapult"))
    assert table.breaches(looking(2)) == ["too_many_cards"]
    assert table.breaches(looking(1, payment={"megacredits": 1})) == ["underpaid"]
    assert (table.do(looking(1)).p1.hand, table.p1.stock.megacredits) == (6, 97)
    assert game(mat("inventors_guild", megacredits=2)).do(use("inventors_guild")).p1.hand == 5
