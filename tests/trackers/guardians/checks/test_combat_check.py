"""A match-up or command cards in one request, with no table."""

import pytest

from api.app import create_app
from tests.client import API
from tests.trackers.guardians.scenario import RAK_NAM, TES_LET
from trackers.guardians.cards import PRINTED
from trackers.guardians.checks.combat_check import Clash, Forces, check_combat
from trackers.guardians.id_checks import PLAYABLE


@pytest.fixture
def fight(embedded_store):
    http = create_app(embedded_store).test_client()

    def post(attacker, defender=None, language="en", **rest):
        attacker, defender = (
            {"creature": each} if isinstance(each, str) else each or {}
            for each in (attacker, defender)
        )
        body = {"attacker": attacker, "defender": defender, **rest}
        headers = {"Accept-Language": language}
        return http.post(f"{API}/games/guardians/combat-checks", json=body, headers=headers).json

    return post


def outcome(reply):
    totals = (reply[side]["sum"]["total"] for side in ("attacker", "defender"))
    return *totals, reply["result"], *(breach["code"] for breach in reply["breaches"])


def test_channeling_shots_and_the_ground_count_as_at_a_table(fight):
    nymph = {"creature": "wild_nymph", "channelers": [RAK_NAM]}
    axeman = {"creature": "axeman", "ranged": ["archer"]}
    reply = fight(nymph, axeman)
    assert (outcome(reply), reply["attacker"]["stones"]) == ((9, 10, "defender"), -1)
    said = [step["message"].partition(":")[0] for step in reply["workings"][1:]]
    assert said == ["Attacker has 9", "Defender has 10", "Wild Nymph is beaten."]
    assert outcome(fight(nymph, axeman, ground="woods"))[-1] == "barred_here"
    assert outcome(fight("thackle", "swordsman", ground="carreg_amroth_left"))[:2] == (12, 11)
    serpent = {"creature": "lake_serpent", "channelers": [RAK_NAM] * 2}
    assert outcome(fight(serpent, TES_LET)) == (34, 29, "attacker")


def test_abilities_apply(fight):
    blasted = fight({"command": "vitales_dark_cloud", "creature": "thackle"}, "gnomish_gnomes")
    assert [breach["code"] for breach in blasted["breaches"]] == ["hit_by_area"]
    drained = fight("vampire", {"creature": "wild_nymph", "channelers": [TES_LET]})
    assert (drained["result"], drained["defender"]["stones"]) == ("attacker", -1 - 2)
    bribed = fight({"creature": "thackle", "bribe": "babes"}, "giant_penguin", language="ja")
    assert (bribed["defender"]["fate"], bribed["breaches"]) == ("bribed", [])
    assert bribed["workings"][0]["message"].startswith("攻撃側")


def test_contradicting_command_cards_of_one_up_number_are_both_dispelled(fight):
    commands = {"command": "vitales_dark_cloud"}, {"command": "sorcerer"}
    assert fight(*commands)["question"]["code"] == "contradict"
    reply = fight(*commands, contradict=True)
    assert (reply["attacker"]["dispelled"], reply["defender"]["dispelled"]) == (True, True)


def test_a_die_is_asked_for_and_nothing_is_decided_until_it_is_given(fight):
    siege = {"ground": "drifters_nexus_stronghold_center"}
    asked = fight("thackle", "swordsman", **siege)
    assert asked["question"]["message"] == "The Stronghold's die for Swordsman?"
    assert asked["result"] is None
    five = asked["question"]["choices"][4:5]
    assert outcome(fight("thackle", "swordsman", choices=five, **siege)) == (12, 12, "push")
    assert outcome(fight("thackle", "swordsman", choices=five))[-1] == "choice_not_asked"


def test_a_fault_is_blamed_on_the_field_that_was_sent(fight):
    for sides, field in (
        (("archer",), "defender.creature"),
        (("archer", "swamp"), "defender.creature"),
        (({"creature": "archer", "ranged": ["nobody"]}, "archer"), "attacker.ranged.0"),
        (({"guardian": RAK_NAM, "channelers": [TES_LET]},), "attacker"),
        (({},), "attacker"),
    ):
        assert fight(*sides)["errors"][0]["field"] == field


def test_every_card_that_does_more_than_fight_can_be_tried():
    for id, card in PRINTED.items():
        if card.kind == "creature" and not card.command and card.cmp is None:
            continue
        own = Forces(
            creature=id if card.kind in ("creature", "guardian") else "zombie",
            command=id if card.command else None,
            cards=(id,) * (card.kind in PLAYABLE),
            channelers=(id,) * (card.cmp is not None),
        )
        ground = id if card.kind in ("terrain", "stronghold") else "swamp"
        found = check_combat(Clash(attacker=Forces(creature="archer"), defender=own, ground=ground))
        assert found.result or found.question or not found.breaches[-1].recordable, id
