"""The cards of Venus Next whose rulings are not obvious from their text."""

import pytest

from tests.trackers.mars.samples.venus import venus
from tests.trackers.mars.scenario import (
    add,
    amount,
    copy,
    corporation,
    mat,
    new_game,
    option,
    play,
    put,
    remove,
    skip,
    through,
    use,
)


def repeat(card, **fields):
    return through(card, "card_action", **fields)


def test_atmoscoop_may_name_a_parameter_at_its_maximum_and_still_gives_its_floaters():
    table = venus(mat("dirigibles", tags={"science": 3}), temperature=8)
    table.do(play("atmoscoop", option("atmoscoop", "temperature")))
    assert (table.venus, table.p1.terraform_rating) == (0, 20)
    assert table.p1.resources_on("dirigibles") == 2


@pytest.mark.parametrize(("card", "count"), [("freyja_biodomes", 2), ("venusian_plants", 1)])
def test_life_on_venus_may_be_of_a_kind_that_no_card_can_hold(card, count):
    table = venus(mat("venusian_insects", "fish", production={"energy": 1}), venus=16)
    assert table.after(play(card)).p1.resources_on("venusian_insects") == count
    declined = table.after(play(card, skip("add_to_card", resource="animals")))
    assert declined.p1.resources_on("venusian_insects") == 0
    assert table.breaches(play(card, skip("add_to_card", resource="microbes"))) == ["must_add"]
    assert table.breaches(play(card, add(count, "animals", "fish"))) == ["card_cannot_hold"]


def test_comet_for_venus_may_hit_its_own_player_but_not_a_wild_tag():
    table = venus(mat("dirigibles"), mat(tags={"wild": 1}))
    hit = table.after(play("comet_for_venus", remove("p1", 4, "megacredits")))
    assert hit.p1.stock.megacredits == 100 - 11 - 4
    theirs = play("comet_for_venus", remove("p2", 4, "megacredits"))
    assert table.breaches(theirs) == ["no_venus_tag"]


def test_maxwell_base_can_be_used_for_nothing():
    assert venus(mat("maxwell_base")).do(use("maxwell_base")).p1.used_actions == ("maxwell_base",)


def test_an_action_may_raise_venus_at_its_maximum_for_nothing():
    table = venus(mat("venus_magnetizer", production={"energy": 1}), venus=30)
    table.do(use("venus_magnetizer"))
    assert (table.p1.production.energy, table.p1.terraform_rating) == (0, 20)


def test_sulphur_eating_bacteria_spend_at_least_one():
    card = "sulphur_eating_bacteria"
    table = venus(mat(holding={card: 4}))
    assert table.after(use(card, option(card, "spend"), amount(3))).p1.stock.megacredits == 109
    assert table.breaches(use(card, option(card, "spend"), amount(0))) == ["amount_too_small"]


def test_one_floater_cannot_pay_both_the_price_and_the_cost_of_stratospheric_birds():
    birds = play("stratospheric_birds")
    table = venus(mat(holding={"dirigibles": 2}), venus=12)
    assert table.filled_in(birds)["payment"] == {"megacredits": 9, "floaters": 1}
    assert not venus(mat(holding={"dirigibles": 2}, megacredits=6), venus=12).allows(birds)
    other = mat(holding={"dirigibles": 2, "local_shading": 1}, megacredits=6)
    assert venus(other, venus=12).allows(birds)


def test_gyropolis_counts_a_wild_tag_once():
    me = mat(tags={"venus": 1, "earth": 2, "wild": 1}, production={"energy": 2})
    assert venus(me).do(play("gyropolis", put("city", "C4"))).p1.production.megacredits == 4


def test_sponsored_academies_needs_a_card_to_discard_which_may_be_one_just_drawn():
    academies = play("sponsored_academies")
    assert venus(mat(hand=1)).breaches(academies) == ["not_in_hand"]
    table = venus(mat(corporation="point_luna", hand=1), mat(passed=True)).do(academies)
    assert (table.p1.hand, table.p2.hand) == (3, 6)


def test_morning_star_has_leeway_on_venus_alone_and_it_adds_to_any_other():
    me = mat("adaptation_technology", corporation="morning_star_inc")
    assert venus(me, venus=2).allows(play("neutralizer_factory"))
    assert not venus(me, venus=0).allows(play("neutralizer_factory"))
    assert venus(me, oceans=0).breaches(play("moss"))[0] == "oceans_too_low"


def test_manutech_gains_for_its_own_step_but_not_for_the_standard_games_production():
    table = new_game(venus=True, corporate_era=False).do(corporation("manutech"))
    assert (table.p1.stock.megacredits, table.p1.stock.steel, table.p1.stock.heat) == (35, 1, 0)


@pytest.mark.parametrize("card", ["moss", "nitrophilic_moss"])
def test_manutechs_plants_may_be_the_ones_that_moss_spends(card):
    assert venus(mat(corporation="manutech"), oceans=3).do(play(card)).p1.stock.plants == 0


def test_manutechs_gain_never_pays_for_the_card_and_its_production_box_can_be_copied():
    assert not venus(mat(corporation="manutech", megacredits=5)).allows(play("sponsors"))
    table = venus(mat(corporation="manutech")).do(play("robotic_workforce", copy("manutech")))
    assert (table.p1.production.steel, table.p1.stock.steel) == (1, 1)


def test_viron_pays_again_for_the_option_that_it_takes_and_all_is_one_action():
    card = "rotator_impacts"
    me = mat(corporation="viron", holding={card: 1}, used_actions=[card], titanium=1)
    table, adding = venus(me), use("viron", option(card, "add"))
    paid = table.filled_in(adding)["choices"][0]["payment"]
    assert paid == {"megacredits": 3, "titanium": 1}
    in_money = use("viron", repeat(card, payment={"megacredits": 6}), option(card, "add"))
    table.do(in_money)
    assert (table.p1.resources_on(card), table.p1.stock.titanium, table.actions_taken) == (2, 1, 1)


def test_viron_never_repeats_itself():
    assert not venus(mat(corporation="viron")).allows(use("viron", repeat("viron")))
