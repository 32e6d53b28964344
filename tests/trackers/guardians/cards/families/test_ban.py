import pytest

from tests.trackers.guardians.scenario import fight, game, side

UP_NUMBERS = {"p1": 9, "p2": 4}


def fight_near_monolith(space):
    table = game(side("b2"), side("b3")).play(
        "play_card", card="monolith_of_power", answers=[space]
    )
    return table.play("march", path=["b2", "b3"]).match("wild_nymph", "wild_nymph")


def test_the_monolith_bars_both_sides_within_one_step():
    for space, breaches in ("b3", 1), ("a3", 1), ("a2", 0):
        table = fight_near_monolith(space)
        for player, fighter in ("p1", "f1"), ("p2", "f2"):
            assert (
                table.breaches("channel", player, fighter=fighter)
                == ["channeling_barred"] * breaches
            )


def test_the_monolith_bars_channelers_in_a_stronghold_near_it():
    table, move = fight_near_monolith("a2"), {"fighter": "f1", "channeler": "shadow_of_ashes"}
    assert table.breaches("channel", space="a1", **move) == ["channeling_barred"]
    assert table.breaches("channel", space="b1", **move) == []


@pytest.mark.parametrize(("die", "barred"), [(1, 0), (2, 1), (3, 2), (4, 2), (5, 3), (6, 4)])
def test_the_disc_bars_the_enemy_in_the_first_match_ups(die, barred):
    table = fight().play("command_cards", cards={"p1": "disc_of_siin"}, answers=[die])
    for index in range(4):
        south, north = table.match("wild_nymph", "wild_nymph")["combat.bout.fighters"]
        assert table.breaches("channel", fighter=south) == []
        assert table.breaches("channel", "p2", fighter=north) == ["channeling_barred"] * (
            index < barred
        )


def test_the_iron_force_bars_prices_until_the_next_movement():
    table = game(side("a1")).play("play_card", card="iron_force_of_sethos")
    assert table.breaches("play_card", card="peace") == ["forbidden"]
    table.play("spend_stones").play("stay", space="a1").play("end_turn")
    assert table.breaches("play_card", "p2", card="phase_assassin") == ["forbidden"]
    table.play("play_card", card="cuthbert_the_resurrector")
    table.play("up_cards", numbers=UP_NUMBERS).play("play_card", card="peace")


def test_the_work_crew_closes_a_stronghold_for_the_next_organising():
    table = game(north=side(stacks={"a4": {"turned": True}}))
    table.play("play_card", card="work_crew", answers=["a4"]).play("end_turn")
    assert table.stones == (6, 6)
    for move in "take_back_shield", "garrison":
        assert table.breaches(move, "p2", space="a4") == ["space_barred"]
    assert table.breaches("attach", "p2", space="a4", card="flame_cannon") == ["space_barred"]
    assert table.breaches("play_card", "p2", card="ragmorts_engineers", answers=["a4"]) == [
        "space_barred"
    ]
    table.play("place_shield", "p2", space="b4").play("take_back_shield", "p2", space="b4")
    table.play("up_cards", numbers=UP_NUMBERS).play("march", "p2", path=["a4", "b4"])
    table.play("end_turn").play("garrison", "p2", space="a4")


@pytest.mark.parametrize("ground", ["barrow_downs", "tomb_of_the_bulzuru"])
def test_terrain_that_counts_as_woods_bars_shots(ground):
    table = fight(ground).match("axeman", "jibber")
    for player in "p1", "p2":
        assert table.breaches("ranged_attack", player, card="archer") == ["forbidden"]
