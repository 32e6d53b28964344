import pytest

from tests.trackers.guardians.scenario import TURNED, fight, fight_with_commands, side


def stacks(table):
    return sorted(table["p1.stacks"]), sorted(table["p2.stacks"])


@pytest.mark.parametrize("card", ["darkness_elemental", "spirit_guide"])
def test_a_scout_is_discarded_for_a_retreat(card):
    table = fight_with_commands(p1=card).play("use_ability", card=card, answers=[True])
    assert (table["combat"], stacks(table)) == (None, (["b2"], ["b3"]))
    alone = fight_with_commands(p1=card).play("use_ability", card=card, answers=[False])
    assert (stacks(alone), alone["p2.shields_captured"]) == (([], ["b3"]), 1)


def test_the_defending_troll_makes_the_attacker_choose():
    def answer(option):
        table = fight_with_commands(p2="great_horned_troll")
        return table.play("use_ability", "p2", card="great_horned_troll", answers=[option])

    assert stacks(answer("retreat")) == (["b2"], ["b3"])
    assert answer("lose_stone").stones == (6, 6)
    assert answer("discard_two")["combat"]
    attacking = fight_with_commands(p1="great_horned_troll")
    assert attacking.breaches("use_ability", card="great_horned_troll") == ["condition_unmet"]


def test_slimwit_destroys_a_stack_that_stays_and_loses():
    fled = fight_with_commands(p1="slimwit_man")
    fled.play("use_ability", "p2", card="slimwit_man", answers=["a3"])
    assert stacks(fled) == (["b3"], ["a3"])
    table = fight_with_commands(p1="slimwit_man").match("axeman", "yard_rat")
    assert table.totals == (7, 5 + 2)
    assert table.play("end_combat").count == (3 + 7, 5)
    assert (stacks(table), table["p1.shields_captured"]) == ((["b3"], []), 1)


def test_hawks_retreats_only_while_unbeaten():
    hawks = "captain_hannibal_hawks"
    assert fight().match(hawks, "thackle").breaches("use_ability", card=hawks) == [
        "condition_unmet"
    ]
    table = fight().match(hawks, "idiot").match("idiot", "thackle")
    assert table.breaches("show_unplayed", card="captain_red_nose") == ["one_of_a_kind"]
    assert stacks(table.play("use_ability", card=hawks)) == (["b2"], ["b3"])


def test_the_souvenir_repels_an_attack_with_no_combat():
    table = fight().play("play_card", "p2", card="cheesy_con_souvenir_tweezle_promo")
    assert (table["combat"], table["last_combat"]) == (None, None)
    assert (table["p1.stacks.b2.turned"], table["p1.stacks.b2.fought"]) == (True, False)


def test_only_the_top_bidder_pays_for_the_locust():
    table = fight_with_commands(p1="black_locust")
    assert table.breaches("use_ability", card="black_locust", answers=["p2", 7]) == [
        "not_an_answer"
    ]
    table.play("use_ability", card="black_locust", answers=["p1", 3, True, "c3"])
    assert (table.stones, stacks(table)) == ((4, 6), (["b3"], ["c3"]))


def test_the_switcheroo_brings_an_unturned_stack_and_turns_both():
    north = side("b3", stacks={"a4": {"shield": "shield_terrain"}, "c4": TURNED})
    table = fight(north=north).play("play_card", "p2", card="the_ol_switcheroo")
    assert (table["p2.stacks.b3.shield"], table["p2.stacks.a4.shield"]) == (
        "shield_terrain",
        "plain",
    )
    assert all(stack["turned"] for stack in table["p2.stacks"].values())
    assert table.stones == (7, 5)


def test_the_tactician_opens_every_empty_adjacent_land():
    assert fight().breaches("combat_outcome", holder="p1", retreat="b2") == [
        "retreat_not_controlled"
    ]
    table = fight().play("play_card", "p2", card="master_tactician")
    assert table.breaches("combat_outcome", holder="p1", retreat="b2") == []
    table = fight().play("play_card", card="master_tactician")
    assert table.breaches("combat_outcome", holder="p2", retreat="b4") == ["retreat_the_way_back"]
    assert stacks(table.play("combat_outcome", holder="p2", answers=["c3"])) == (["c3"], ["b3"])


def test_the_blitz_starts_a_second_round_with_new_commands():
    table = fight_with_commands(p1="sorcerer").match("giant_penguin", "axeman")
    table.play("play_card", card="kasmirs_blitz").play("command_cards", cards={"p1": "seer"})
    assert table.match("giant_penguin", "gunner").play("end_combat").count == (5 + 16, 0)
