"""A match-up or command cards in one request, with no table."""

import pytest

from tests.client import API
from tests.trackers.guardians.scenario import RAK_NAM, TES_LET
from trackers.guardians.cards import PRINTED_CARDS
from trackers.guardians.checks.combat_check import Clash, Forces, check_combat
from trackers.guardians.id_checks import PLAYABLE_KINDS


@pytest.fixture
def fight(embedded_http):

    def post(attacker, defender=None, language="en", **rest):
        attacker, defender = (
            {"creature": forces} if isinstance(forces, str) else forces or {}
            for forces in (attacker, defender)
        )
        body = {"attacker": attacker, "defender": defender, **rest}
        headers = {"Accept-Language": language}
        return embedded_http.post(
            f"{API}/games/guardians/combat-checks", json=body, headers=headers
        ).json

    return post


def outcome(reply):
    totals = (reply[side]["sum"]["total"] for side in ("attacker", "defender"))
    return *totals, reply["result"], *(breach["code"] for breach in reply["breaches"])


def test_channeling_ranged_attacks_and_terrain_apply_as_at_a_table(fight):
    nymph = {"creature": "wild_nymph", "channelers": [RAK_NAM]}
    axeman = {"creature": "axeman", "ranged": ["archer"]}
    reply = fight(nymph, axeman)
    assert (outcome(reply), reply["attacker"]["stones"]) == ((9, 10, "defender"), -1)
    messages = [step["message"].partition(":")[0] for step in reply["workings"][1:]]
    assert messages == ["Attacker has 9", "Defender has 10", "Wild Nymph is beaten."]
    assert outcome(fight(nymph, axeman, ground="woods"))[-1] == "barred_here"
    assert outcome(fight("thackle", "swordsman", ground="carreg_amroth_left"))[:2] == (12, 11)
    serpent = {"creature": "lake_serpent", "channelers": [RAK_NAM] * 2}
    assert outcome(fight(serpent, TES_LET)) == (34, 29, "attacker")


def test_abilities_apply(fight):
    area_attack = fight({"command": "vitales_dark_cloud", "creature": "thackle"}, "gnomish_gnomes")
    assert [breach["code"] for breach in area_attack["breaches"]] == ["hit_by_area"]
    drained = fight("vampire", {"creature": "wild_nymph", "channelers": [TES_LET]})
    assert (drained["result"], drained["defender"]["stones"]) == ("attacker", -1 - 2)
    bribed = fight({"creature": "thackle", "bribe": "babes"}, "giant_penguin", language="ja")
    assert (bribed["defender"]["fate"], bribed["breaches"]) == ("bribed", [])
    assert bribed["workings"][0]["message"].startswith("攻撃側")


def test_contradicting_command_cards_with_equal_up_numbers_are_both_dispelled(fight):
    commands = {"command": "vitales_dark_cloud"}, {"command": "sorcerer"}
    assert fight(*commands)["question"]["code"] == "contradict"
    reply = fight(*commands, contradict=True)
    assert (reply["attacker"]["dispelled"], reply["defender"]["dispelled"]) == (True, True)


def test_there_is_no_result_until_the_die_roll_is_given(fight):
    stronghold_fight = {"ground": "drifters_nexus_stronghold_center"}
    asked = fight("thackle", "swordsman", **stronghold_fight)
    assert asked["question"]["message"] == "The Stronghold's die for Swordsman?"
    assert asked["result"] is None
    five = asked["question"]["choices"][4:5]
    assert outcome(fight("thackle", "swordsman", choices=five, **stronghold_fight)) == (
        12,
        12,
        "push",
    )
    assert outcome(fight("thackle", "swordsman", choices=five))[-1] == "choice_not_asked"


def test_an_error_names_the_field_of_the_request(fight):
    for sides, field in (
        (("archer",), "defender.creature"),
        (("archer", "swamp"), "defender.creature"),
        (({"creature": "archer", "ranged": ["nobody"]}, "archer"), "attacker.ranged.0"),
        (({"guardian": RAK_NAM, "channelers": [TES_LET]},), "attacker"),
        (({},), "attacker"),
    ):
        assert fight(*sides)["errors"][0]["field"] == field


def test_every_card_other_than_a_plain_creature_can_be_checked():
    for id, card in PRINTED_CARDS.items():
        if card.kind == "creature" and not card.command and card.cmp is None:
            continue
        forces = Forces(
            creature=id if card.kind in ("creature", "guardian") else "zombie",
            command=id if card.command else None,
            cards=(id,) * (card.kind in PLAYABLE_KINDS),
            channelers=(id,) * (card.cmp is not None),
        )
        ground = id if card.kind in ("terrain", "stronghold") else "swamp"
        findings = check_combat(
            Clash(attacker=Forces(creature="archer"), defender=forces, ground=ground)
        )
        assert findings.result or findings.question or not findings.breaches[-1].recordable, id


@pytest.mark.parametrize("reply", [{"ranged": ["schneebolt"]}, {"cards": ["seraphim"]}])
def test_a_card_that_cancels_a_shot_is_played_after_it(fight, reply):
    defender = {"creature": "swordsman", "ranged": ["archer"]}
    assert outcome(fight({"creature": "axeman", **reply}, defender)) == (7, 6, "attacker")


def test_a_question_can_follow_the_result(fight):
    pair = "blue_mountain_leechfoot", "thackle"
    lose_stone, _ = fight(*pair)["question"]["choices"]
    assert fight(*pair, choices=[lose_stone])["defender"]["stones"] == -1


def test_the_eye_is_played_after_every_shot(fight):
    attacker = {"creature": "axeman", "cards": ["eye_of_missile_mayhem"], "ranged": ["archer"]}
    defender = {"creature": "swordsman", "ranged": ["schneebolt"]}
    assert outcome(fight(attacker, defender)) == (7, 6, "attacker")


def reminders(reply):
    return [step["facts"]["card"] for step in reply["workings"] if step["code"] == "reminder"]


@pytest.mark.parametrize("card", ["black_locust", "great_horned_troll", "kazarian_squawker"])
def test_a_compulsory_command_is_reported_as_not_applied(fight, card):
    commands = {"command": "horse"}, {"command": card}
    assert reminders(fight(*commands, contradict=False)) == [card]
    reply = fight(*(each | {"creature": "idiot"} for each in commands), contradict=False)
    assert reminders(reply) == [card]
    assert any("does not apply" in step["message"] for step in reply["workings"])


def test_a_compulsory_command_whose_condition_is_unmet_is_not_reported(fight):
    assert reminders(fight({"command": "great_horned_troll"})) == []
