"""Every rule can be broken, has a translated message, and may be overridden if recordable."""

import sys

import pytest

from tests.trackers.mars import samples
from tests.trackers.mars.scenario import (
    MARS,
    Table,
    add,
    amount,
    build,
    buy,
    claim,
    copy,
    corporation,
    fund,
    game,
    lower,
    mat,
    move,
    new_game,
    option,
    play,
    put,
    remove,
    research,
    sell,
    skip,
    solo,
    steal,
    tiles,
    use,
)
from tests.trackers.mars.words import ENGLISH, JAPANESE, assert_translated, placeholders
from trackers.core.model.state import parse_value, with_value
from trackers.core.model.verdict import CoreRule
from trackers.mars.engine import placement
from trackers.mars.model.breaches import Rule

CITY = tiles("city", "p1", "C4")
THREE_MILESTONES = dict.fromkeys(["mayor", "gardener", "builder"], "p2")
THREE_AWARDS = dict.fromkeys(["banker", "landlord", "scientist"], "p2")
ANTS = game(mat("ants"), mat(holding={"tardigrades": 1}))
RIVAL_HAS_PLANTS = game(mat(), mat(plants=9))

RECORDABLE = {
    "out_of_turn": (game(), sell(by="p2")),
    "wrong_phase": (research(), sell()),
    "already_passed": (game(mat(), mat(passed=True), actions_taken=1), sell(by="p2")),
    "pass_after_action": (game(actions_taken=1), move("pass")),
    "no_action_yet": (game(), move("end_turn")),
    "first_action_owed": (game(mat(corporation="inventrix", first_action_owed=True)), sell()),
    "beginner_buys_nothing": (new_game(), corporation("beginner_corporation", 1)),
    "already_researched": (research(mat(researched=True)), buy(1)),
    "too_many_cards": (research(), buy(5)),
    "not_in_this_game": (game(corporate_era=False), play("mine")),
    "played_by_another": (game(mat(), mat("mine")), play("mine")),
    "not_in_hand": (game(mat(hand=0)), play("mine")),
    "action_used": (game(mat("fish", used_actions=["fish"])), use("fish")),
    "rating_not_raised": (
        game(mat(corporation="united_nations_mars_initiative")),
        use("united_nations_mars_initiative"),
    ),
    "nothing_to_copy": (game(), play("robotic_workforce")),
    "temperature_too_low": (game(), play("lichen")),
    "temperature_too_high": (game(temperature=0), play("archaebacteria")),
    "oxygen_too_low": (game(), play("windmills")),
    "oxygen_too_high": (game(oxygen=9), play("search_for_life")),
    "oceans_too_low": (game(), play("algae")),
    "oceans_too_high": (game(oceans=9), play("dust_seals")),
    "needs_tags": (game(), play("fusion_power")),
    "needs_production": (game(), play("great_escarpment_consortium")),
    "needs_greenery": (
        game(tiles=tiles("greenery", "p2", "C4")),
        play("ecological_zone", put("ecological_zone", "C5")),
    ),
    "needs_cities": (game(tiles=CITY), play("rad_suits")),
    "not_enough": (game(), move("convert_heat")),
    "not_enough_on_card": (
        game(mat("regolith_eaters")),
        use("regolith_eaters", option("regolith_eaters", "spend")),
    ),
    "production_too_low": (game(), play("ghg_factories")),
    "cannot_pay_with": (game(mat(heat=4)), play("mine", payment={"heat": 4})),
    "underpaid": (game(), play("mine", payment={"megacredits": 3})),
    "overpaid": (game(), play("mine", payment={"megacredits": 5})),
    "wrong_amount": (game(), play("energy_tapping", lower("p2", 0, "energy"))),
    "amount_too_large": (RIVAL_HAS_PLANTS, play("asteroid", remove("p2", 4, "plants"))),
    "amount_too_small": (game(), play("insulation", amount(0))),
    "must_add": (
        game(mat("ants", "symbiotic_fungus")),
        use("symbiotic_fungus", skip("add_to_card")),
    ),
    "cannot_skip": (ANTS, use("ants", skip("remove"))),
    "protected": (
        game(mat(), mat(holding={"pets": 1})),
        play("virus", remove("p2", 1, "animals", "pets")),
    ),
    "not_an_opponent": (game(), play("hired_raiders", steal("p1", 3, "megacredits"))),
    "not_a_neighbour": (
        game(),
        play("flooding", put("ocean", "A5"), remove("p2", 4, "megacredits")),
    ),
    "nothing_to_take": (game(mat("ants")), use("ants")),
    "space_reserved": (game(), build("city", "E3")),
    "space_claimed": (game(claims={"C4": "p2"}), build("city", "C4")),
    "needs_land": (game(), build("city", "A5")),
    "needs_ocean_area": (game(), build("ocean", "C4")),
    "city_next_to_city": (game(tiles=CITY), build("city", "C5")),
    "greenery_apart": (game(tiles=CITY), build("greenery", "G3")),
    "wrong_site": (game(), play("lava_flows", put("lava_flows", "C4"))),
    "not_in_solo": (solo(), fund("miner")),
    "milestone_not_reached": (game(), claim("mayor")),
    "milestones_full": (game(mat(hand=16), milestones=THREE_MILESTONES), claim("planner")),
    "awards_full": (game(awards=THREE_AWARDS), fund("miner")),
}

# No answer is legal, so the players must say which illegal one they took.
DEAD_ENDS = {
    "no_legal_space": (game(), play("industrial_center")),
    "no_production_to_reduce": (game(), play("heat_trappers")),
}

UNRECORDABLE = {
    "choice_not_asked": (game(), play("mine", amount(1))),
    "no_first_action": (game(), move("first_action")),
    "corporation_chosen": (game(), corporation("helion")),
    "already_yours": (game(mat("mine")), play("mine")),
    "card_not_played": (game(mat(), mat("fish")), use("fish")),
    "card_has_no_action": (game(mat("mine")), use("mine")),
    "no_production_box": (game(mat("sponsors")), play("robotic_workforce", copy("sponsors"))),
    "no_such_option": (game(), play("large_convoy", option("large_convoy", "steel"))),
    "wrong_resource": (RIVAL_HAS_PLANTS, play("sabotage", remove("p2", 1, "plants"))),
    "card_cannot_hold": (game(mat("fish")), play("imported_nitrogen", add(3, "microbes", "fish"))),
    "not_held_there": (ANTS, use("ants", remove("p2", 1, "microbes"))),
    "space_taken": (game(tiles=CITY), build("greenery", "C4")),
    "milestone_claimed": (game(milestones=THREE_MILESTONES), claim("mayor")),
    "award_funded": (game(awards=THREE_AWARDS), fund("banker")),
}

# The core's other codes come from amendments, or from asking for printed values.
IN_PLAY = CoreRule.OUT_OF_TURN, CoreRule.WRONG_PHASE, CoreRule.CHOICE_NOT_ASKED
RECORDABLE |= samples.merged("RECORDABLE")
DEAD_ENDS |= samples.merged("DEAD_ENDS")
UNRECORDABLE |= samples.merged("UNRECORDABLE")
CASES = RECORDABLE | DEAD_ENDS | UNRECORDABLE
FIXABLE = [
    code
    for code, (table, bad_move) in CASES.items()
    if any(b.fix for b in table.check(bad_move).breaches)
]


@pytest.mark.parametrize("rule", [*IN_PLAY, *MARS.rules])
def test_every_rule_can_be_broken_alone_and_has_a_translated_message(rule):
    table, bad_move = CASES[rule]
    assert table.breaches(bad_move) == [rule]
    assert_translated("breach", table.check(bad_move).breaches[0])


@pytest.mark.parametrize("code", CASES)
def test_any_recordable_breach_can_be_overridden(code):
    table, bad_move = CASES[code]
    overruled = "legal" if code in RECORDABLE else "incomplete" if code in DEAD_ENDS else "illegal"
    assert table.check(bad_move).ruling() == "illegal"
    assert table.check(bad_move).ruling(anyway=[code]) == overruled


def test_every_rule_that_can_be_waived_has_a_name():
    assert {f"rule.{code}" for code in RECORDABLE | DEAD_ENDS} <= ENGLISH.keys()


@pytest.mark.parametrize("code", FIXABLE)
def test_the_fix_that_a_breach_offers_removes_it(code):
    table, bad_move = CASES[code]
    fix = table.check(bad_move).breaches[0].fix
    fixed = Table(
        with_value(table.state, fix.key, parse_value(table.state, fix.key, fix.value)), table.game
    )
    assert code not in fixed.breaches(bad_move)


def test_both_languages_have_the_same_sentences_with_the_same_placeholders():
    # English card names are in the cards' declarations.
    english = {key: placeholders(text) for key, text in ENGLISH.items()}
    japanese = {k: placeholders(v) for k, v in JAPANESE.items() if not k.startswith("card_name")}
    assert english == japanese


def test_every_placement_rule_that_reports_wrong_site_has_words():
    modules = [module for name, module in sys.modules.items() if name.startswith("trackers.mars.")]
    rules = [
        rule
        for module in modules
        for rule in vars(module).values()
        if isinstance(rule, placement.PlacementRule)
    ]
    conditional = {s.id for s in rules if s.rule == Rule.WRONG_SITE}
    assert {f"site.{id}" for id in conditional} == {k for k in ENGLISH if k.startswith("site.")}
