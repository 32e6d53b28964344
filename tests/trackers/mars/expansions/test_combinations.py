"""Interactions between expansions that the recorded games do not cover."""

from tests.trackers.mars.samples import merged
from tests.trackers.mars.scenario import (
    game_with,
    mat,
    move,
    option,
    play,
    prelude,
    project,
    put,
    through,
    use,
)

STORMCRAFT = "stormcraft_incorporated"


def game(*mats, **values):
    options = merged("OPTIONS") | {"world_government": False}
    return game_with(*mats, options=options, **values)


def repeat(card):
    return through(card, "card_action")


def merge(corporation, *choices):
    return prelude("merger", {"kind": "play_corporation", "corporation": corporation}, *choices)


def test_viron_repeats_the_action_of_a_prelude_or_a_second_corporation():
    for card, choices, added in (
        ("floating_trade_hub", [option("floating_trade_hub", "add")], 2),
        ("celestic", [], 1),
    ):
        table = game(mat(card, corporation="viron", used_actions=[card]))
        assert table.do(use("viron", repeat(card), *choices)).p1.resources_on(card) == added


def test_project_inspection_lets_viron_repeat_an_action_once_more():
    table = game(mat("tardigrades", corporation="viron", used_actions=["tardigrades", "viron"]))
    table.do(play("project_inspection", repeat("viron"), repeat("tardigrades")))
    assert (table.p1.resources_on("tardigrades"), table.actions_taken) == (1, 1)


def test_a_wild_tag_does_not_make_a_venus_card():
    table = game(mat("maxwell_base", holding={"applied_science": 2}))
    assert table.do(use("maxwell_base")).p1.resources_on("applied_science") == 2


def test_a_step_that_preservation_program_skips_does_no_harm_to_pristar():
    table = game(mat("preservation_program", corporation="pristar")).do(project("asteroid"))
    once, twice = table.after(move("end_turn")), table.after(project("asteroid"))
    assert [result.everyone_passes().p1.resources_on("pristar") for result in (once, twice)] == [
        1,
        0,
    ]


def test_industrial_complex_adds_nothing_to_the_plants_that_recyclon_raised():
    table = game(mat(corporation="recyclon", holding={"recyclon": 2}), phase="prelude")
    table.do(prelude("industrial_complex", option("recyclon", "spend")))
    assert (table.p1.resources_on("recyclon"), table.p1.production.plants) == (0, 1)


def test_stormcrafts_floaters_are_heat_for_helion_but_not_money():
    table = game(mat(corporation="helion", holding={STORMCRAFT: 6}, megacredits=0))
    assert table.breaches(project("power_plant")) == ["not_enough"]
    assert table.do(move("convert_heat")).p1.resources_on(STORMCRAFT) == 2


def test_a_merger_brings_pristars_lower_rating():
    assert game(phase="prelude").do(merge("pristar")).p1.terraform_rating == 18


def test_a_merged_united_nations_counts_the_rating_of_an_earlier_prelude():
    nations = "united_nations_mars_initiative"
    table = game(phase="prelude").do(prelude("unmi_contractor"), merge(nations))
    table.do(prelude("donation", by="p2"), prelude("loan", by="p2"))
    assert table.do(use(nations)).p1.terraform_rating == 20 + 3 + 1


def test_a_merged_tharsis_republic_owes_its_city():
    table = game(phase="prelude").do(merge("tharsis_republic"), prelude("donation"))
    table.do(prelude("loan", by="p2"), prelude("supplier", by="p2"))
    table.do(move("first_action", put("city", "C4")))
    assert table.p1.production.megacredits == 1


def test_a_merged_aridor_counts_only_kinds_of_tag_that_are_new():
    table = game(mat(corporation="teractor"), phase="prelude").do(merge("aridor"))
    assert table.after(prelude("unmi_contractor")).p1.production.megacredits == 0
    assert table.after(prelude("power_generation")).p1.production.megacredits == 1


def double_down(card, *choices):
    return prelude("double_down", through(card, "copy_prelude"), *choices)


def test_double_down_copies_what_a_prelude_does_at_once_and_not_its_effect():
    table = game(mat("preservation_program"), phase="prelude")
    assert table.do(double_down("preservation_program")).p1.terraform_rating == 25
    table = game(mat("ecology_experts"), phase="prelude")
    table.do(double_down("ecology_experts", through("trees")))
    assert (table.p1.production.plants, table.p1.stock.megacredits) == (1 + 3, 100 - 13)


def test_double_down_sends_high_circles_delegates_again():
    delegates = {"kind": "send_delegates", "party": "reds", "count": 2}
    table = game(mat("high_circles"), phase="prelude").do(double_down("high_circles", delegates))
    assert (table.turmoil.parties["reds"].leader, table.p1.terraform_rating) == ("p1", 21)


def test_double_down_places_project_edens_tiles_and_discards_again():
    tiles = put("ocean", "A5"), put("city", "G3"), put("greenery", "G4")
    table = game(mat("project_eden"), phase="prelude").do(double_down("project_eden", *tiles))
    assert (table.oceans, table.oxygen, table.p1.hand) == (1, 1, 5 - 3)


def test_double_down_in_the_action_phase_offers_a_choice_of_preludes():
    table = game(mat("donation", "loan", corporation="valley_trust", first_action_owed=True))
    action = move("first_action", through("double_down", "play_prelude"))
    assert {answer["card"] for answer in table.answers(action)} == {"donation", "loan"}
    action["choices"].append(through("donation", "copy_prelude"))
    assert table.do(action).p1.stock.megacredits == 100 + 21


def test_the_nomads_earn_no_steel_under_mars_first():
    table = game(mat("mars_nomads"), nomads="C3", turmoil={"ruling_party": "mars_first"})
    assert table.after(use("mars_nomads", put("nomads", "C4"))).p1.stock.steel == 0
    assert table.after(project("city", put("city", "C4"))).p1.stock.steel == 1
