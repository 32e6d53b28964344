"""Ten situations worked out by hand from the rules."""

import pytest

from tests.trackers.guardians.scenario import (
    TURNED,
    fight,
    game,
    guardian_fight,
    side,
    stronghold_fight,
    terrain,
)
from trackers.guardians.checks.stack_check import HiddenStack, check_stack


@pytest.mark.parametrize(("taken", "cards"), [(["a3"], (5, 2)), ([], (4, 3))])
def test_1_the_draw(taken, cards):
    table = game({"up_card": 6}, {"up_card": 12}, terrain=terrain("p1", "swamp", *taken))
    table.play("end_turn")
    assert (table["p1.draw.cards"], table["p2.draw.cards"]) == cards


def test_2_stacking():
    five = ("super_model", "snogwart", "archer", "wraith", "wild_nymph")
    legal = check_stack(HiddenStack(cards=five))
    assert (legal.stacking, legal.vitality, legal.breaches) == (30, 27, ())
    (over_30,) = check_stack(HiddenStack(cards=(*five, "valkyrie_spirit"))).breaches
    assert over_30.facts == {"total": 37, "limit": 30}
    (over_25,) = check_stack(HiddenStack(cards=five, shield="shield_terrain")).breaches
    assert over_25.facts == {"total": 30, "limit": 25}


def test_3_movement():
    bare = game(side("b1"))
    assert bare.breaches("march", path=["b1", "b2"]) == []
    assert bare.breaches("march", path=["b1", "b2", "b3"]) == ["must_stop_on_bare_land"]
    assert bare.breaches("march", path=["b1", "a2"]) == ["not_adjacent"]
    assert bare.breaches("march", path=["b1", "a1", "a2"]) == []
    swamp = game(side("b1"), terrain=terrain("p1", "swamp", "b2"))
    assert swamp.breaches("march", path=["b1", "b2", "b3"]) == []

    flight = {"path": ["b1", "b2", "b3"], "creatures": ["angel", "gorgal_skag"]}
    assert game(side("b1"), side("b2")).play("fly", **flight)["combat"] is None
    for space in "b2", "b3":
        spires = game(side("b1"), side("b2"), terrain=terrain("p2", "spires", space))
        assert spires.breaches("fly", **flight) == ["no_flying"]


@pytest.mark.parametrize(
    ("ground", "enemy", "totals", "result"),
    [
        ("face_down", "mud_elemental", (9, 8), "p1"),
        ("swamp", "mud_elemental", (9, 12), "p2"),
        ("face_down", "magma_elemental", (9, 9), "push"),
        ("face_down", "zombie", (6, 9), "p2"),
    ],
)
def test_4_colours_and_terrain(ground, enemy, totals, result):
    table = fight(ground).match("swordsman", enemy)
    assert (table.totals, table["combat.bout.result"]) == (totals, result)
    assert (table.fate("swordsman") == "beaten") == (result == "p2")
    assert (table.fate(enemy) == "beaten") == (result == "p1")


def test_5_channeling_and_a_ranged_attack():
    table = fight().match("wild_nymph", "axeman")
    assert table.totals == (5, 7)
    table.play("channel", fighter="f1")
    assert (table.totals, table["p1.stones"]) == ((9, 7), 6)
    table.play("ranged_attack", "p2", card="archer")
    assert table.totals == (9, 10)
    assert table.breaches("channel", fighter="f1") == ["channeling_capped"]
    assert (table.fate("wild_nymph"), table.fate("axeman")) == ("beaten", "standing")

    woods = fight("woods").match("wild_nymph", "axeman").play("channel", fighter="f1")
    assert woods.breaches("ranged_attack", "p2", card="archer") == ["barred_here"]
    assert woods.totals == (10, 7)


def test_6_command_cards_and_a_bribe():
    table = game(side("b2"), side("b3")).play("march", path=["b2", "b3"])
    table.play(
        "command_cards", cards={"p1": "vitales_dark_cloud", "p2": "sorcerer"}, answers=[False]
    )
    table.play("area_attack", strength=4).play("area_attack", "p2", strength=4)
    table.play("show_unplayed", "p2", card="gnomish_gnomes")
    assert table.fate("gnomish_gnomes") == "beaten"
    table.match("thackle", "giant_penguin")
    penguin = table.fighter("giant_penguin")
    assert table.breaches("bribe", fighter=penguin, vice="beer") == ["no_such_vice"]
    table.play("bribe", fighter=penguin, vice="babes").play("end_combat", answers=["b4"])
    assert table.count == (12, 8)
    assert (list(table["p1.stacks"]), list(table["p2.stacks"])) == (["b3"], ["b4"])


def test_7_a_whole_combat():
    table = fight("the_dry_heaps").match("swordsman", "ice_elemental")
    assert table.totals == (9, 15)
    assert table.match("thackle", "wood_nymph").totals == (16, 11)
    table.play("secondary_attack", card="axeman", target=table.fighter("ice_elemental"))
    assert (table.totals, table.fate("swordsman")) == ((20, 15), "beaten")
    table.play("show_unplayed", card="varmit_archer").play("end_combat")
    assert (table["p2.stacks"], table["p1.shields_captured"]) == ({}, 1)


def test_8_a_tie_and_a_costly_retreat():
    table = fight().match("axeman", "jibber").match("gnobby_gnomes", "gnomish_gnomes")
    assert table.play("end_combat").count == (11, 11)
    assert (list(table["p1.stacks"]), list(table["p2.stacks"])) == (["b2"], ["b3"])

    table = fight(south=side("b2", shields_captured=4), north=side("b3", "b4"))
    table.play("combat_outcome", holder="p1", retreat="b4")
    assert table.last.workings[0].facts == {"player": "p2", "space": "b4", "limit": 30}
    assert (list(table["p2.stacks"]), table.winners) == (["b4"], ("p1",))


def test_9_a_stronghold_and_then_the_guardian():
    table = stronghold_fight().match("thackle", "swordsman")
    assert table.totals == (12, 11)
    table.play("end_combat")
    assert (table["strongholds.b4.rubble"], table["p1.shields_captured"]) == (True, 0)
    table.play("end_turn").play("up_cards", numbers={"p1": 9, "p2": 3})
    table.play("attack_guardian", space="b4").play("match_up", creatures={"p1": "lake_serpent"})
    assert table.play("channel", fighter="f1").totals == (26, 29)
    assert table.play("channel", fighter="f1").totals == (34, 29)
    assert table.play("end_combat", answers=[True]).winners == ("p1",)

    table = guardian_fight(stones=0).play("match_up", creatures={"p1": "lake_serpent"})
    table.play("secondary_attack", card="thackle", target="f2")
    assert (table.totals, table.fate("lake_serpent")) == ((29, 29), "beaten")
    assert (table.play("end_combat").winners, list(table["p1.stacks"])) == ((), ["b4"])


def test_10_settlement_and_the_land_win():
    def after_first_terrain():
        south = side(stacks={"b3": TURNED, "c3": TURNED}, stones=3)
        lands = terrain("p1", "mountains", "a2", "b2", "c2", "a3") | terrain("p2", "woods", "b3")
        table = game(south, terrain=lands)
        assert table["terrain.b3"] is None
        return table.play("lay_terrain", space="b3", card="swamp")

    table = after_first_terrain().play("lay_terrain", space="c3", card="face_down")
    assert (table["p1.stones"], table.lands, table.winners) == (2, (6, 0), ())
    assert table.play("end_turn").winners == ("p1",)

    table = after_first_terrain().play("lose_creature", space="c3", was_last=True).play("end_turn")
    assert (table["p2.shields_captured"], table.lands, table.winners) == (1, (5, 1), ())
