from tests.trackers.guardians.scenario import TURNED, fight, game, side, terrain


def settling(south=(), north=(), **values):
    sides = (side(stacks=dict.fromkeys(spaces, TURNED)) for spaces in (south, north))
    return game(*sides, **values)


def starving(**south):
    """North's stack on b3 has Famine, and North is to move."""
    lands = terrain("p2", "woods", "a3", "b3")
    table = game(side(**south), side("b3"), phase="organise", terrain=lands)
    return table.play("play_card", card="famine").play("up_cards", numbers={"p1": 1, "p2": 2})


def test_earth_mother_spares_her_stack_each_turn():
    table = settling(["a2", "b2"]).play("use_ability", card="earth_mother", answers=["a2"])
    assert [each.facts["space"] for each in table.judge("end_turn").breaches] == ["b2"]


def test_the_snake_pit_takes_from_either_sides_shield_but_not_from_a_garrison():
    pit = {"a4": {"downgrade": "snake_pit"}}
    table = game(north=side(stacks={"a4": TURNED}, garrisons=["a4"]), strongholds=pit)
    table.play("end_turn", answers=[True])
    assert (table["p2.stacks"], table["p2.garrisons"]) == ({}, ["a4"])
    assert table["p1.shields_captured"] == 1
    assert table.play("up_cards", numbers={"p1": 1, "p2": 2}).asks("end_turn") is None


def test_famine_follows_its_stack_until_it_is_home():
    table = starving().play("march", "p2", path=["b3", "a3"]).play("end_turn", answers=[False])
    assert table.shown("creature_discarded") == [{"card": "famine", "player": "p2", "space": "a3"}]
    table.play("up_cards", numbers={"p1": 1, "p2": 2}).play("march", "p2", path=["a3", "a4"])
    assert (table["effects"], table.asks("end_turn")) == ({}, None)


def test_a_fifth_shield_lost_to_famine_ends_the_game_before_the_next_turn():
    table = starving(shields_captured=4).play("stay", "p2", space="b3")
    table.play("end_turn", answers=[True, True])
    assert (table.winners, table["turn"]) == (("p1",), 2)


def test_pestilence_hits_every_stack_on_a_land_once_a_turn():
    table = settling(["a1", "a2"], ["c3"]).play(
        "play_card", card="pestilence", answers=[False, True]
    )
    assert (sorted(table["p1.stacks"]), table["p2.stacks"]) == (["a1", "a2"], {})
    assert (table["p1.shields_captured"], table.stones) == (1, (6, 6))
    assert table.breaches("play_card", card="pestilence") == ["already_used"]


def test_survivors_of_the_rocks_finish_their_flight():
    table = game(side("a1"), side("a4"))
    table.play("play_card", "p2", card="rocks_of_skull_cracking", answers=[2, False])
    assert table.play("fly", path=["a1", "a2"]).stones == (7, 4)


def test_rocks_that_wipe_out_a_stack_use_its_go_and_its_flight():
    table = game(side("a1", "b1"), side("a4"))
    table.play("play_card", "p2", card="rocks_of_skull_cracking", answers=["a1", 3, True])
    assert (table["p2.shields_captured"], table["active_player"]) == (1, "p2")
    assert table["p1.has_flown"]


def test_rocks_that_wipe_out_an_attacker_end_the_combat():
    table = fight().play("play_card", "p2", card="rocks_of_skull_cracking", answers=[1, True])
    assert (table["combat"], table["p2.shields_captured"]) == (None, 1)
