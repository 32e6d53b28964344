"""The promo projects and corporations, mainly the cases that the recorded games do not cover."""

import pytest

from tests.trackers.mars.samples.promos import OPTIONS, ROBOTS, pharmacy, pick, promos
from tests.trackers.mars.scenario import (
    MARS,
    adjust,
    amount,
    build,
    copy,
    corporation,
    game,
    game_with,
    lower,
    mat,
    move,
    new_game,
    option,
    play,
    put,
    remove,
    skip,
    tiles,
    use,
)
from trackers.core.model.shapes import Malformed, from_json

MONS = mat(corporation="mons_insurance")


def money(table):
    return [player.stock.megacredits for player in table.players.values()]


def hellas(*mats, **values):
    return game_with(*mats, options=OPTIONS | {"board": "hellas"}, **values)


def test_a_promo_with_a_tile_takes_the_place_of_its_base_card():
    assert promos(oceans=4).breaches(play("great_dam")) == ["card_replaced"]
    assert promos(oceans=4).breaches(play("great_dam_promo")) == ["no_legal_space"]
    assert game(oceans=4).allows(play("great_dam"))


def test_mons_insurance_pays_the_victim_once_for_an_attack_and_no_more_than_it_has():
    asteroid = play("small_asteroid", remove("p2", 2, "plants"))
    assert money(promos(mat(), mat(plants=5), MONS).do(asteroid)) == [90, 103, 97]
    poor = mat(corporation="mons_insurance", megacredits=1)
    assert money(promos(mat(), mat(plants=5), poor).do(asteroid)) == [90, 101, 0]


def test_in_solo_mons_insurance_pays_the_bank_and_neutral_plants_count_as_removed():
    table = promos(MONS, seats=1).do(play("small_asteroid", remove("neutral", 2, "plants")))
    assert money(table) == [100 - 10 - 3]
    assert table.allows(play("crash_site_cleanup"))
    assert table.breaches(play("law_suit")) == ["nobody_to_sue"]


def test_in_solo_a_removal_is_asked_about_only_if_a_card_depends_on_it():
    asteroid = play("asteroid")
    either = [remove("neutral", 3, "plants"), skip("remove")]
    assert promos(seats=1).answers(asteroid) == either
    assert promos(MONS, seats=1, plants_removed=True).answers(asteroid) == either
    assert promos(seats=1, plants_removed=True).check(asteroid).question is None
    assert game(seats=1).check(asteroid).question is None


def test_a_law_suit_takes_what_an_attacker_has_and_moves_to_their_events():
    table = promos(mat(production={"heat": 2}), mat(megacredits=8), active_player="p2")
    table.do(play("heat_trappers", lower("p1", 2, "heat"), by="p2"), play("law_suit"))
    assert money(table) == [100 - 2 + 2, 0]
    assert (table.p1.tags.event, table.p2.tags.event) == (0, 1)
    assert table.points("cards") == [0, -2]


def test_attacks_are_forgotten_with_the_generation():
    table = promos(mat(attacked_by=["p2"]), plants_removed=True).next_generation()
    assert (table.p1.attacked_by, table.plants_removed) == ((), False)


def test_astra_mechanica_may_take_back_fewer_than_two_events_and_a_law_suit_among_them():
    table = promos(mat("law_suit", "bribed_committee"))
    table.do(play("astra_mechanica", pick("law_suit"), pick(None)))
    assert (table.p1.hand, table.p1.tags.event, table.points("cards")[0]) == (5, 1, -2)
    assert promos().do(play("astra_mechanica")).p1.hand == 4


def test_a_waiting_card_is_out_of_the_hand_and_its_resources_only_lower_its_price():
    table = promos(mat(ROBOTS, hand=1), seats=1)
    table.do(use(ROBOTS, pick("security_fleet"))).next_generation().do(use(ROBOTS))
    assert (table.p1.hand, table.p1.robots, table.p1.tags.space) == (0, {"security_fleet": 4}, 0)
    before = table.p1.stock.megacredits
    table.do(play("security_fleet"))
    assert (before - table.p1.stock.megacredits, table.p1.robots) == (12 - 4, {})
    assert table.p1.resources_on("security_fleet") == 0


def test_no_other_player_may_play_a_card_that_waits_on_the_robots():
    table = promos(mat(), mat(ROBOTS, robots={"mine": 2}))
    assert table.breaches(play("mine")) == ["played_by_another"]
    assert table.breaches(adjust(("set", "players.p1.cards.mine", {}))) == ["played_by_another"]
    waiting = adjust(("set", "players.p2.robots.capital", 2))
    assert promos(mat("capital"), mat(ROBOTS)).breaches(waiting) == ["played_by_another"]
    assert table.allows(adjust(("set", "players.p2.cards.mine", {})))


def test_only_a_step_that_adds_any_resource_reaches_a_waiting_card():
    table = promos(mat(ROBOTS, "asteroid_rights", robots={"comet_aiming": 2}))
    onto = {"kind": "add_to_card", "card": "comet_aiming", "amount": 1}
    assert table.after(play("ceos_favorite_project", onto)).p1.robots == {"comet_aiming": 3}
    asteroid = use("asteroid_rights", option("asteroid_rights", "add"), onto)
    assert table.breaches(asteroid) == ["card_cannot_hold"]


def test_pharmacy_union_may_cure_the_disease_that_the_same_card_brings_or_flip_first():
    table, card = promos(pharmacy(0)), "bactoviral_research"
    cured = table.after(play(card, option("pharmacy_union", "remove")))
    assert (cured.p1.terraform_rating, money(cured)[0]) == (21, 100 - 10 - 4)
    table.do(play(card, option("pharmacy_union", "flip")))
    assert (table.p1.terraform_rating, money(table)[0]) == (23, 100 - 10 - 4)
    assert (table.p1.tags.microbe, table.p1.tags.event) == (1, 1)


def test_a_flipped_pharmacy_union_has_no_effect_and_cannot_be_taken_back():
    table = promos(pharmacy(0)).do(adjust(("set", "players.p1.turned_over", "pharmacy_union")))
    assert (table.p1.tags.microbe, table.p1.tags.event) == (0, 1)
    assert money(table.after(play("tardigrades")))[0] == 96
    assert table.breaches(play("astra_mechanica", pick("pharmacy_union"))) == ["cannot_take_back"]


def test_pharmacy_union_loses_what_it_has_before_the_card_pays_out():
    table = promos(pharmacy(0, "topsoil_contract", "decomposers", megacredits=4))
    assert money(table.do(play("tardigrades")))[0] == 1


@pytest.mark.parametrize(("union", "splice"), [("p1", "p2"), ("p2", "p1")])
def test_pharmacy_unions_own_card_costs_it_money_before_splice_pays_it(union, splice):
    mats = {union: pharmacy(0, megacredits=4), splice: mat(corporation="splice")}
    table = promos(mats["p1"], mats["p2"], active_player=union)
    table.do(play("tardigrades", option("splice", "megacredits"), by=union))
    assert table.players[union].stock.megacredits == 2


def test_an_opponents_card_costs_pharmacy_union_what_that_card_paid_it():
    table = promos(mat(), pharmacy(0, "splice", megacredits=1))
    assert money(table.do(play("tardigrades", option("splice", "megacredits"))))[1] == 0


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 1, 0)])
def test_splice_sees_only_corporations_of_later_seats_in_whatever_order_they_are_entered(order):
    reveals = [
        corporation("pharmacy_union"),
        corporation("splice", by="p2"),
        corporation("recyclon", by="p3"),
    ]
    table = new_game(3, **OPTIONS)
    for index in order:
        asked = table.check(reveals[index]).question
        choices = table.answers(reveals[index])[:1] if asked else []
        table.do(reveals[index] | {"choices": choices})
    assert money(table) == [54 - 4 * 4, 44 + 4 + 2, 38 + 2]


def test_what_a_card_earns_may_meet_its_own_cost():
    enhanced = promos(mat("viral_enhancers", plants=1)).do(play("potatoes"))
    assert enhanced.p1.stock.plants == 0
    assert promos(mat("decomposers")).do(play("soil_enrichment")).p1.stock.plants == 5


def test_the_first_production_box_of_cyberia_systems_may_supply_the_second():
    table = promos(mat("power_plant", "casinos"))
    assert table.after(play("cyberia_systems")).p1.production.megacredits == 4
    backwards = play("cyberia_systems", copy("casinos"), copy("power_plant"))
    assert table.breaches(backwards) == ["production_too_low"]
    assert promos(mat("mine")).breaches(play("cyberia_systems")) == ["nothing_to_copy"]


def test_an_action_or_an_amount_may_have_no_effect():
    table = promos(mat("mohole_lake", "red_ships", "floyd_continuum", "vermin"))
    for action in (
        use("mohole_lake"),
        use("red_ships"),
        use("floyd_continuum"),
        use("vermin", option("vermin", "microbes"), skip("add_to_card")),
    ):
        assert money(table.after(action))[0] == 100
    assert money(table.do(play("public_plans", amount(0))))[0] == 93


def test_bio_printing_may_name_an_animal_that_no_card_can_hold():
    printing = use("bio_printing_facility", option("bio_printing_facility", "animals"))
    stock = promos(mat("bio_printing_facility", energy=2)).do(printing).p1.stock
    assert (stock.energy, stock.plants) == (0, 0)


def test_homeostasis_bureau_pays_for_every_step():
    assert money(promos(mat("homeostasis_bureau")).do(play("big_asteroid")))[0] == 100 - 27 + 6


def test_floyd_continuum_counts_venus_at_its_maximum():
    table = game_with(
        mat("floyd_continuum"), options=OPTIONS | {"venus": True}, venus=30, oxygen=14
    )
    assert money(table.do(use("floyd_continuum")))[0] == 106


def test_vermin_costs_everybody_a_point_a_city_from_ten_animals_and_earns_vitor_nothing():
    cities = tiles("city", "p1", "B1") | tiles("city", "p2", "G1", "stanford_torus")
    assert promos(mat(holding={"vermin": 9}), tiles=cities).points("cards") == [0, 0]
    assert promos(mat(holding={"vermin": 10}), tiles=cities).points("cards") == [-1, -2]
    assert money(promos(mat(corporation="vitor")).do(play("vermin")))[0] == 92


def test_a_score_sheet_counts_vermin_and_cathedrals_and_asks_for_what_they_need():
    cards = {"vermin": {"resources": 10}, "st_joseph_of_cupertino_mission": {}}
    players = [{"name": name, "terraform_rating": 20} for name in "AB"]
    sheet = {"players": [players[0] | {"cards": cards}, players[1]]}
    sheet["tiles"] = tiles("city", "p2", "G1")
    with pytest.raises(Malformed):
        MARS.score_sheet(from_json(MARS.sheet_type, sheet))
    score = MARS.score_sheet(from_json(MARS.sheet_type, sheet | {"cathedrals": {"G1": True}}))
    assert [parts["cards"] for parts in score.scores.values()] == [1, -1]


def test_the_nomads_earn_a_spaces_bonus_but_are_not_a_tile():
    guild = mat("mars_nomads", corporation="mining_guild")
    table = promos(guild, nomads="B1", tiles=tiles("ocean", None, "A2"))
    table.do(use("mars_nomads", put("nomads", "A1")))
    assert (table.p1.stock.steel, table.p1.production.steel, money(table)[0]) == (2, 0, 102)
    table = promos(nomads="B1", tiles=tiles("greenery", "p1", "A1"))
    assert money(table.do(play("hermetic_order_of_mars")))[0] == 100 - 10 + 3


def test_no_space_has_two_markers():
    arcadia = mat("mars_nomads", corporation="arcadian_communities")
    table = promos(arcadia, nomads="C4", claims={"C3": "p1"})
    assert "C4" not in table.spaces(use("arcadian_communities"))
    assert "C3" not in table.spaces(use("arcadian_communities")) | table.spaces(use("mars_nomads"))


def test_the_south_pole_charges_the_nomads_and_kaguya_tech_but_not_a_community():
    ocean = put("ocean", "A1")
    table = hellas(mat("mars_nomads"), nomads="I2").do(
        use("mars_nomads", put("nomads", "I3"), ocean)
    )
    assert (money(table)[0], table.oceans) == (94, 1)
    table = hellas(tiles=tiles("greenery", "p1", "I3")).do(play("kaguya_tech", ocean))
    assert (money(table)[0], table.oceans) == (84, 1)
    table = hellas(mat(corporation="arcadian_communities", first_action_owed=True))
    assert money(table.do(move("first_action", put("community", "I3"))))[0] == 100


def test_poldertech_plants_beside_its_new_ocean():
    dutch = mat(corporation="poldertech_dutch", first_action_owed=True)
    table = promos(dutch, tiles=tiles("city", "p1", "G1"))
    assert table.spaces(move("first_action", put("ocean", "A2"))) == {"A1", "A3", "B2", "B3"}


def test_a_cathedral_may_stand_off_mars_and_the_citys_owner_decides_on_the_card():
    mission = "st_joseph_of_cupertino_mission"
    table = promos(mat(mission), tiles=tiles("city", "p2", "stanford_torus"))
    table.do(use(mission, option(mission, "pay") | {"by": "p2"}))
    assert (money(table), table.p2.hand, table.points("cards")) == ([95, 98], 6, [1, 0])


def test_new_holland_earns_no_printed_bonus_fires_no_ocean_trigger_and_stays_an_ocean():
    cities = tiles("city", "p2", "G1", "G3", "I1", "I3")
    table = promos(mat("arctic_algae"), tiles=cities | tiles("ocean", None, "A2"))
    table.do(play("new_holland"))
    assert (table.p1.stock.steel, table.p1.stock.plants, table.oceans) == (0, 0, 1)
    assert money(table.after(build("greenery", "A3")))[0] == 80 - 23 + 2
    assert table.breaches(build("city", "A3")) == ["city_next_to_city"]


def test_philares_gains_a_mix_for_the_borders_of_a_kaguya_city():
    around = tiles("greenery", "p2", "C3", "C5") | tiles("greenery", "p1", "C4")
    mix = {"kind": "gain", "resources": {"steel": 1, "heat": 1}, "by": "p2"}
    table = promos(mat(), mat(corporation="philares"), tiles=around).do(play("kaguya_tech", mix))
    assert (table.p2.stock.steel, table.p2.stock.heat) == (1, 1)


def test_supercapacitors_delay_production_only_for_an_owner_with_energy():
    table = promos(mat(energy=2), mat("supercapacitors", energy=5)).everyone_passes()
    assert (table.phase, table.active_player) == ("production", "p2")
    table.do(move("convert_energy", by="p2", amount=2))
    assert [(player.stock.energy, player.stock.heat) for player in table.players.values()] == [
        (0, 2),
        (3, 2),
    ]
    assert promos(mat("supercapacitors")).everyone_passes().phase == "research"


def test_without_corporate_era_a_promo_adds_to_the_opening_production():
    table = new_game(**OPTIONS, corporate_era=False).do(corporation("mons_insurance"))
    assert [player.production.megacredits for player in table.players.values()] == [5, -1]
