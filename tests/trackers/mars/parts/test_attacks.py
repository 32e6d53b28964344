"""Removing resources and lowering production."""

import pytest

from tests.trackers.mars.scenario import (
    game,
    lower,
    mat,
    play,
    put,
    remove,
    skip,
    steal,
    tiles,
    use,
)


@pytest.mark.parametrize("count", [0, 1, 2, 3])
def test_a_removal_takes_any_amount_up_to_the_cards(count):
    table = game(mat(), mat(plants=5)).do(play("asteroid", remove("p2", count, "plants")))
    assert (table.p1.stock.plants, table.p2.stock.plants) == (0, 5 - count)


def test_a_removal_may_be_declined_or_have_no_target():
    assert game(mat(), mat(plants=5)).do(play("asteroid", skip("remove"))).p2.stock.plants == 5
    assert game().filled_in(play("asteroid"))["choices"] == [skip("remove")]


def test_a_removal_takes_no_more_than_the_card_allows_or_the_victim_has():
    table = game(mat(), mat(plants=5), mat(plants=1))
    assert table.breaches(play("asteroid", remove("p2", 4, "plants"))) == ["amount_too_large"]
    assert table.breaches(play("asteroid", remove("p3", 2, "plants"))) == ["not_enough"]


def test_a_removal_hits_one_player_for_one_resource():
    table = game(mat(), mat(steel=1), mat(steel=1))
    both = remove("p2", 1, "steel"), remove("p3", 1, "steel")
    assert table.breaches(play("sabotage", *both)) == ["choice_not_asked"]


def test_you_may_remove_your_own_resources_but_are_not_asked_to():
    table = game(mat(plants=3))
    assert table.after(play("asteroid")).p1.stock.plants == 3
    assert table.after(play("asteroid", remove("p1", 2, "plants"))).p1.stock.plants == 1


def test_a_comet_may_remove_the_plants_that_its_ocean_gave_to_arctic_algae():
    table = game(mat(), mat("arctic_algae", plants=1))
    assert table.after(play("comet", put("ocean", "A5"), skip("remove"))).p2.stock.plants == 3
    assert (
        table.do(play("comet", remove("p2", 3, "plants"), put("ocean", "A5"))).p2.stock.plants == 0
    )


def test_a_thief_gains_what_the_victim_loses():
    table = game(mat(), mat(steel=5)).do(play("hired_raiders", steal("p2", 1, "steel")))
    assert (table.p1.stock.steel, table.p2.stock.steel) == (1, 4)


def test_helions_heat_cannot_be_stolen_as_money():
    table = game(mat(), mat(corporation="helion", megacredits=0, heat=9))
    assert table.breaches(play("hired_raiders", steal("p2", 3, "megacredits"))) == ["not_enough"]


def test_flooding_takes_up_to_four_megacredits_from_the_owner_of_a_tile_beside_the_ocean():
    around = tiles("city", "p2", "B5") | tiles("city", "p3", "G3")
    table = game(mat(), mat(megacredits=3), mat(), tiles=around, claims={"A4": "p3"})
    ocean, loss = put("ocean", "A5"), remove("p2", 3, "megacredits")
    assert table.answers(play("flooding", ocean)) == [loss, skip("remove")]
    table.do(play("flooding", ocean, loss))
    assert (table.p1.stock.megacredits, table.p2.stock.megacredits) == (93, 0)


def test_flooding_takes_nothing_when_no_ocean_is_left():
    table = game(oceans=9, tiles=tiles("city", "p2", "B5"))
    assert table.breaches(play("flooding", remove("p2", 4, "megacredits"))) == ["not_a_neighbour"]


@pytest.mark.parametrize(
    "attack",
    [
        play("asteroid", remove("p2", 1, "plants")),
        play("virus", remove("p2", 1, "animals", "fish")),
        use("ants", remove("p2", 1, "microbes", "tardigrades")),
    ],
)
def test_protected_habitats_protect_plants_animals_and_microbes_from_opponents(attack):
    things = {"holding": {"fish": 1, "tardigrades": 1}, "plants": 1}
    assert game(mat("ants"), mat(**things)).allows(attack)
    assert game(mat("ants"), mat("protected_habitats", **things)).breaches(attack) == ["protected"]


def test_protected_habitats_guard_neither_production_nor_against_their_owner():
    owner = mat("protected_habitats", "ants", holding={"tardigrades": 1}, production={"plants": 1})
    assert game(mat(), owner, oxygen=6).do(play("small_animals")).p2.production.plants == 0
    assert game(owner).do(use("ants")).p1.cards["tardigrades"].resources == 0


def test_nobody_takes_from_pets_not_even_their_owner():
    table = game(mat("predators", holding={"pets": 3}))
    assert table.breaches(use("predators")) == ["nothing_to_take"]
    assert table.breaches(use("predators", remove("p1", 1, "animals", "pets"))) == ["protected"]


@pytest.mark.parametrize(
    ("card", "resource", "prey"),
    [("ants", "microbes", "tardigrades"), ("predators", "animals", "fish")],
)
def test_ants_and_predators_must_take_from_a_card_which_may_be_their_own(card, resource, prey):
    table = game(mat(holding={card: 1}), mat(holding={prey: 1}))
    assert table.breaches(use(card, skip("remove"))) == ["cannot_skip"]
    assert table.breaches(use(card, remove("p2", 0, resource, prey))) == ["wrong_amount"]
    assert table.after(use(card, remove("p1", 1, resource, card))).p1.cards[card].resources == 1
    table.do(use(card, remove("p2", 1, resource, prey)))
    assert (table.p1.cards[card].resources, table.p2.cards[prey].resources) == (2, 0)
    assert game(mat(card)).breaches(use(card)) == ["nothing_to_take"]


def with_heat_production(*levels):
    return game(*(mat(production={"heat": level}) for level in levels))


def test_lowering_production_applies_in_full_to_one_player():
    table = with_heat_production(2, 1, 3)
    assert table.answers(play("heat_trappers")) == [lower("p3", 2, "heat"), lower("p1", 2, "heat")]
    assert table.breaches(play("heat_trappers", lower("p2", 1, "heat"))) == ["wrong_amount"]
    assert table.breaches(play("heat_trappers", lower("p2", 2, "heat"))) == ["production_too_low"]
    assert table.do(play("heat_trappers", lower("p3", 2, "heat"))).p3.production.heat == 1


def test_you_must_lower_your_own_production_if_no_opponent_can():
    assert with_heat_production(2, 1).do(play("heat_trappers")).p1.production.heat == 0


def test_a_card_is_unplayable_if_nobody_can_lose_the_production():
    assert with_heat_production(1, 1).breaches(play("heat_trappers")) == ["no_production_to_reduce"]


@pytest.mark.parametrize("card", ["energy_tapping", "power_supply_consortium"])
def test_with_no_energy_production_anywhere_you_lose_the_step_that_you_gain(card):
    table = game(mat(tags={"power": 2})).do(play(card))
    assert (table.p1.production.energy, table.p2.production.energy) == (0, 0)


def test_hackers_cannot_push_anyone_below_minus_five_but_may_hit_their_own_gain():
    table = game(
        mat(production={"energy": 1, "megacredits": -5}), mat(production={"megacredits": -4})
    )
    assert table.breaches(play("hackers", lower("p2", 2, "megacredits"))) == ["production_too_low"]
    assert table.do(play("hackers")).p1.production.megacredits == -5
