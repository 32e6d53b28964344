"""Lasting effects that fire on a card or a tile."""

import pytest

from tests.trackers.mars.scenario import (
    build,
    corporation,
    game,
    mat,
    new_game,
    option,
    play,
    put,
)

UNIVERSITY, OLYMPUS, VIRAL = "mars_university", "olympus_conference", "viral_enhancers"


def test_a_trigger_fires_once_for_each_tag_and_different_cards_stack():
    table = game(mat("decomposers", "ecological_zone")).do(play("advanced_ecosystems"))
    assert [card.resources for card in table.p1.cards.values()] == [3, 2, 0]


@pytest.mark.parametrize("card", ["decomposers", OLYMPUS])
def test_a_card_fires_its_own_trigger(card):
    assert game(oxygen=3).do(play(card)).p1.cards[card].resources == 1


def test_an_events_tags_fire_triggers():
    assert game(mat("decomposers")).do(play("virus")).p1.cards["decomposers"].resources == 1


def test_refunds_for_events_stack():
    table = game(mat("media_group", "optimal_aerobraking", corporation="interplanetary_cinematics"))
    stock = table.after(play("import_of_advanced_ghg")).p1.stock
    assert (stock.megacredits, stock.heat) == (100 - 9 + 3 + 3 + 2, 3)
    assert table.after(play("mineral_deposit")).p1.stock.megacredits == 100 - 5 + 3 + 2
    assert table.after(play("space_station")).p1.stock.megacredits == 90


@pytest.mark.parametrize(
    ("paid", "left"),
    [
        (play("ganymede_colony"), 100 - 18 + 4),
        (play("power_grid"), 100 - 16),
        (build("greenery", "C4"), 100 - 23 + 4),
        (build("ocean", "A5"), 100 - 18),
    ],
)
def test_credicor_triggers_on_a_printed_cost_of_twenty(paid, left):
    assert game(mat("earth_catapult", corporation="credicor")).do(paid).p1.stock.megacredits == left


def test_saturn_systems_gains_from_anyones_jovian_tag_its_own_included():
    table = new_game().do(corporation("helion", 1), corporation("saturn_systems", by="p2"))
    assert table.p2.production.megacredits == 1
    table.do(play("vesta_shipyard"))
    assert (table.p1.production.megacredits, table.p2.production.megacredits) == (0, 2)


@pytest.mark.parametrize(
    ("city", "production"), [(build("city", "C4"), 2), (play("phobos_space_haven"), 1)]
)
def test_anyones_city_pays_but_tharsis_republic_only_for_one_on_mars(city, production):
    owner = mat("pets", "rover_construction", "immigrant_city", corporation="tharsis_republic")
    p2 = game(mat(), owner).do(city).p2
    assert (p2.cards["pets"].resources, p2.stock.megacredits) == (1, 102)
    assert p2.production.megacredits == production


def test_tharsis_republics_own_city_off_mars_pays_only_the_three_megacredits():
    p1 = game(mat(corporation="tharsis_republic")).do(play("ganymede_colony")).p1
    assert (p1.stock.megacredits, p1.production.megacredits) == (83, 0)


def test_other_triggers_ignore_an_opponents_play():
    owner = mat("herbivores", "decomposers", corporation="mining_guild")
    table = game(mat(), owner)
    assert table.after(play("protected_valley", put("greenery", "A2"))).p2 == table.p2


@pytest.mark.parametrize(
    ("placing", "steps"),
    [(build("ocean", "A2"), 1), (build("city", "H6"), 1), (build("city", "E2"), 0)],
)
def test_mining_guild_gains_one_steel_production_for_a_tile_on_either_metal(placing, steps):
    assert game(mat(corporation="mining_guild")).do(placing).p1.production.steel == steps


def test_olympus_conference_decides_for_each_science_tag_in_turn():
    table = game(mat(OLYMPUS))
    adding, spending = option(OLYMPUS, "add"), option(OLYMPUS, "spend")
    assert table.breaches(play("research", spending, adding)) == ["not_enough_on_card"]
    table.do(play("research", adding, spending))
    assert (table.p1.cards[OLYMPUS].resources, table.p1.hand) == (0, 5 - 1 + 2 + 1)


def test_mars_university_may_swap_a_card_or_decline():
    table = game(mat(UNIVERSITY))
    choices = [option(UNIVERSITY, "swap"), option(UNIVERSITY, "decline")]
    assert table.answers(play("trans_neptune_probe")) == choices
    assert table.do(play("research", *choices)).p1.hand == 6


def test_mars_university_needs_a_card_in_hand_which_the_same_move_may_draw():
    table = game(mat(UNIVERSITY, holding={OLYMPUS: 1}, hand=1))
    swap, adding = option(UNIVERSITY, "swap"), option(OLYMPUS, "add")
    assert table.breaches(play("trans_neptune_probe", swap, adding)) == ["not_in_hand"]
    assert table.after(play("lagrange_observatory", swap, adding)).p1.hand == 1
    assert table.after(play("trans_neptune_probe", swap, option(OLYMPUS, "spend"))).p1.hand == 1


def test_viral_enhancers_give_a_plant_or_a_resource_on_a_card_that_holds_one():
    table = game().do(play(VIRAL))
    assert table.p1.stock.plants == 1
    assert table.breaches(play("adapted_lichen", option(VIRAL, "add"))) == ["card_cannot_hold"]
    table.do(play("tardigrades", option(VIRAL, "add")))
    assert (table.p1.cards["tardigrades"].resources, table.p1.stock.plants) == (1, 1)
