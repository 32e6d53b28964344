"""Channeling."""

from tests.trackers.guardians.scenario import assault, fight


def test_channeling_goes_to_ones_own_fighting_receiver():
    table = fight().match("zombie", "zombie").match("axeman", "zombie")
    assert table.breaches("channel", fighter="f3") == ["cannot_receive"]
    assert table.breaches("channel", fighter="f1") == ["not_fighting"]
    assert table.breaches("channel", fighter="f4") == ["not_fighting"]
    assert table.breaches("channel", "p2", fighter="f4") == []


def test_the_guardian_channels_only_for_a_stone_and_does_not_receive():
    table = assault(stones=0).play("match_up", creatures={"p1": "zombie"})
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


def test_the_cap_covers_all_sources_together():
    table = fight().match("zombie", "zombie")
    table.play("channel", fighter="f1", channeler="shadow_of_ashes", space="a1")
    assert table.play("channel", fighter="f1").totals == (14, 7)
