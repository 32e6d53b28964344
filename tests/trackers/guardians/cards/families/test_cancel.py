import pytest

from tests.trackers.guardians.scenario import fight, fight_with_commands, side

SIIN = "siin_stealer_of_the_power"


def under_fire(*shooters):
    table = fight().match("axeman", "swordsman")
    for shooter in shooters:
        table.play("ranged_attack", "p2", card=shooter)
    return table


def channeled(table=None, **channeler):
    """North's Zombie, at 7 + 2, has been channeled to against Thackle's 12."""
    table = (table or fight()).match("thackle", "zombie")
    return table.play("channel", "p2", fighter=table.fighter("zombie"), **channeler)


def test_schneebolt_cancels_the_chosen_shot():
    table = under_fire("archer", "gunner")
    table.play("ranged_attack", card="schneebolt", answers=[table.fighter("archer")])
    assert (table.totals, table.fate("archer")) == ((7, 6 + 4), "standing")
    table.play("bribe", "p2", fighter=table.fighter("schneebolt"), vice="beer")
    assert table.totals == (7, 6 + 3 + 4)
    assert under_fire().breaches("ranged_attack", card="schneebolt") == ["cannot_fire"]


def test_a_shot_that_is_an_effect_is_cancelled_too():
    table = under_fire("archer", "drizzle_bone_the_hack")
    assert table.fate("axeman") == "destroyed"
    table.play("ranged_attack", card="schneebolt", answers=[table.fighter("drizzle_bone_the_hack")])
    assert table.fate("axeman") == "beaten"


def test_seraphim_cancels_the_latest_shot_and_bars_more():
    table = under_fire("archer", "gunner").play("play_card", card="seraphim")
    assert table.totals == (7, 6 + 3)
    assert table.breaches("ranged_attack", "p2", card="archer") == ["forbidden"]
    table.play("secondary_attack", card="idiot", target=table.fighter("swordsman"))
    assert table.totals == (7, 6 + 3)


def test_the_missiles_turn_a_shot_until_they_are_dispelled():
    table = under_fire("gunner").play("play_card", card="heisenburgs_missiles")
    assert table.totals == (7 + 4, 6)
    assert table.play("play_card", "p2", card="dispel_magic").totals == (7, 6 + 4)
    assert table.play("end_combat").count == (0, 6 + 4)


@pytest.mark.parametrize(
    ("move", "card", "against_guardian"),
    [
        ("ranged_attack", "longshot_louie", "cannot_fire"),
        ("play_card", "magic_feedback", "no_target"),
    ],
)
def test_a_creatures_channeling_is_cancelled_and_the_channeler_destroyed(
    move, card, against_guardian
):
    table = channeled(channeler="grand_avatar", space="b4")
    assert table.totals == (12, 9 + 6)
    assert (table.play(move, card=card).totals, table["p2.channelers"]) == ((12, 9), [])
    assert channeled().breaches(move, card=card) == [against_guardian]


def test_dispelling_the_feedback_restores_the_channeling():
    table = channeled(channeler="grand_avatar", space="b4").play("play_card", card="magic_feedback")
    assert table.play("play_card", "p2", card="dispel_magic").totals == (12, 9 + 6)
    assert len(table["p2.channelers"]) == 1


def test_the_energy_eater_turns_the_capped_gain_into_a_loss():
    table = fight().match("idiot", "wild_nymph")
    table.play("channel", "p2", fighter=table.fighter("wild_nymph"))
    table.play("play_card", card="energy_eater")
    assert (table.totals, table.stones) == ((0, 4 + 1 - 4), (7, 5))
    table.play("secondary_attack", card="archer", target=table.fighter("wild_nymph"))
    assert table.totals == (6, 4 + 1)


def test_siin_cancels_a_channeling_and_ends_all_channeling():
    table = channeled(fight(south=side("b2", guardian=SIIN))).play("use_ability", card=SIIN)
    assert (table.totals, table.stones) == ((12, 9), (8 - 2, 6 - 1))
    table.match("wild_nymph", "wild_nymph")
    for seat, id in zip(("p1", "p2"), table["combat.bout.fighters"], strict=True):
        assert table.breaches("channel", seat, fighter=id) == ["channeling_barred"]


def test_saboteurs_discard_an_item_that_is_the_command_card():
    table = fight().play("command_cards", cards={"p1": "horse"})
    cards = {"p2": "bagpipes_of_fear"}
    table.play("command_cards", cards=cards, contradict=False, answers=["archer"])
    assert table.fate("horse") == "beaten"
    table.play("play_card", card="saboteurs", answers=["command_p2"])
    assert (table.fate("horse"), table.stones) == ("standing", (7, 5))
    table.play("play_card", "p2", card="dispel_magic", answers=["saboteurs"])
    assert table.fate("horse") == "beaten"


def test_morb_dispels_only_a_card_by_brom():
    table = fight_with_commands(p2="wheel_of_law")
    assert table.breaches("play_card", card="morbs_revenge", answers=[False]) == ["condition_unmet"]
    assert table.play("play_card", card="morbs_revenge", answers=[True])[
        "combat.commands.p2.dispelled"
    ]


def test_the_water_garden_takes_its_stone_and_leaves_the_rest_to_the_players():
    table = fight().play("use_ability", card="lotus_flower_water_garden")
    assert (table.stones, len(table.shown("reminder"))) == ((6, 6), 1)


@pytest.mark.parametrize(("cancels", "total"), [(True, 9), (None, 9 - 3)])
def test_a_typed_minus_ends_with_the_shot_that_it_cancels(cancels, total):
    table = channeled().play("ranged_attack", "p2", card="archer")
    zombie = table.fighter("zombie")
    assert table.play("card_effect", fighter=zombie, bonus=-3, cancels=cancels).totals[1] == 9 + 7
    assert table.play("secondary_attack", card="idiot", target=zombie).totals[1] == total


def test_a_typed_minus_stays_while_its_shot_does():
    table = under_fire("archer", "gunner")
    target = table.fighter("swordsman")
    table.play("card_effect", fighter=target, bonus=-3, cancels=True)
    assert table.play("secondary_attack", card="idiot", target=target).totals == (7, 6 + 4)
