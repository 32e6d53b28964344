"""Channeling."""

from tests.trackers.guardians.scenario import fight, guardian_fight


def test_only_the_players_own_fighting_creature_with_a_green_bar_can_receive():
    table = fight().match("zombie", "zombie").match("axeman", "zombie")
    assert table.breaches("channel", fighter="f3") == ["cannot_receive"]
    assert table.breaches("channel", fighter="f1") == ["not_fighting"]
    assert table.breaches("channel", fighter="f4") == ["not_fighting"]
    assert table.breaches("channel", "p2", fighter="f4") == []


def test_the_guardian_pays_a_stone_to_channel_and_cannot_receive():
    table = guardian_fight(stones=0).play("match_up", creatures={"p1": "zombie"})
    assert table.breaches("channel", fighter="f1") == ["not_enough_stones"]
    assert table.breaches("channel", "p2", fighter="f2") == ["cannot_receive"]


def test_a_creature_channels_free_once_a_turn_from_inside_an_intact_stronghold():
    table = fight(strongholds={"c1": {"rubble": True}}).match("zombie", "thackle")
    well = {"fighter": "f1", "channeler": "shadow_of_ashes"}
    assert table.breaches("channel", space="c1", **well) == ["rubble"]
    assert table.breaches("channel", fighter="f1", channeler="axeman") == ["cannot_channel"]
    table.play("channel", answers=["a1"], **well)
    assert (table.totals[0], table["p1.stones"]) == (7 + 2 + 3, 7)
    assert table.breaches("channel", space="a1", answers=[False], **well) == ["already_channeled"]
    assert table.play("channel", space="a1", answers=[True], **well).totals[0] == 7 + 2 + 6


def test_the_channeling_cap_covers_all_channelers_together():
    table = fight().match("zombie", "zombie")
    table.play("channel", fighter="f1", channeler="shadow_of_ashes", space="a1")
    assert table.play("channel", fighter="f1").totals == (14, 7)
