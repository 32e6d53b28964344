"""Turning Shields, walking, flying and reinforcing."""

import pytest

from tests.trackers.guardians.scenario import TURNED, fight, game, side, terrain

ACROSS = ["b1", "b2", "b3"]


def test_players_alternate_and_a_player_with_no_unturned_shield_is_skipped():
    table = game(side("a1", "b1", "c1"), side("a4"))
    assert table.breaches("stay", "p2", space="a4") == ["out_of_turn"]
    table.play("stay", space="a1").play("stay", "p2", space="a4").play("stay", space="b1")
    assert table.breaches("end_turn") == ["wrong_phase"]
    assert table.play("stay", space="c1")["phase"] == "settlement"


def test_a_shield_acts_once_a_turn():
    table = game(side("b1", stacks={"a1": TURNED}))
    assert table.breaches("march", path=["a1", "a2"]) == ["already_turned"]
    assert table.play("march", path=["b1", "b2"])["p1.stacks.b2.turned"]


def test_acting_out_of_turn_does_not_change_the_active_player():
    table = game(side("a1"), side("a4", "b4")).play("house_rule", code="out_of_turn")
    assert table.play("stay", "p2", space="a4")["active_player"] == "p1"


@pytest.mark.parametrize("move", ["march", "fly"])
def test_a_stack_goes_at_most_two_spaces(move):
    table = game(side("a1"))
    assert table.breaches(move, path=["a1", "b1", "c1"]) == []
    assert table.breaches(move, path=["a1", "b1", "c1", "c2"]) == ["too_far"]


def test_a_garrison_does_not_move_by_itself():
    table = game(side("c1", garrisons=["a1"]))
    assert table.breaches("march", path=["a1", "a2"]) == ["no_shield"]


@pytest.mark.parametrize(
    ("owner", "north", "code"),
    [
        ("p1", side("b2"), "must_stop"),
        ("p1", side(garrisons=["b2"]), "must_stop_at_enemy_ground"),
        ("p2", None, "must_stop_at_enemy_ground"),
    ],
)
def test_a_stack_stops_at_the_enemy_and_on_enemy_terrain(owner, north, code):
    table = game(side("b1"), north, terrain=terrain(owner, "swamp", "b2"))
    assert table.breaches("march", path=ACROSS) == [code]
    assert table.breaches("march", path=ACROSS[:2]) == []


def test_a_stack_stops_on_an_enemy_stronghold_but_crosses_its_own_rubble():
    table = game(side("a3", "a1"), strongholds={"b1": {"rubble": True}})
    assert table.breaches("march", path=["a3", "a4", "b4"]) == ["must_stop_at_enemy_ground"]
    assert table.breaches("march", path=["a1", "b1", "c1"]) == []


def test_a_stack_passes_a_friendly_shield_but_cannot_stop_on_it():
    table = game(side("a1", "b1"))
    assert table.breaches("march", path=["a1", "b1", "c1"]) == []
    assert table.breaches("march", path=["a1", "b1"]) == ["shield_there"]


def test_a_stack_on_its_stronghold_drops_off_and_picks_up_creatures():
    table = game(side("a1")).play("garrison", space="a1")
    assert table.breaches("garrison", space="a1", present=False) == []
    assert table.play("march", path=["a1", "a2"])["p1.garrisons"] == ["a1"]


def test_each_player_flies_one_stack_per_turn():
    table = game(side("a1", "b1"), side("a4")).play("fly", path=["a1", "a2"])
    table.play("fly", "p2", path=["a4", "a3"])
    assert table.breaches("fly", path=ACROSS) == ["second_flight"]


def test_named_flyers_must_be_able_to_fly_and_be_within_the_stacking_limit():
    table = game(side("b1"))
    assert table.breaches("fly", path=ACROSS, creatures=["angel", "archer"]) == ["cannot_fly"]
    assert table.breaches("fly", path=ACROSS, creatures=["old_nick"] * 2) == ["over_the_limit"]


def test_a_stack_cannot_fly_out_of_spires():
    table = game(side("b2"), terrain=terrain("p1", "spires", "b2"))
    assert table.breaches("fly", path=["b2", "b3"]) == ["no_flying"]


def test_a_flight_may_leave_the_centre_of_khnumian_but_not_enter_it():
    table = game(side("a3", "b3", "b1", stronghold="khnumian"), {"stronghold": "khnumian"})
    assert table.breaches("fly", path=["b3", "b4"]) == ["no_flying"]
    assert table.breaches("fly", path=["a3", "a4"]) == []
    assert table.breaches("fly", path=["b1", "b2"]) == []


def test_receiving_reinforcements_turns_the_shield_in_place():
    table = game(side("b2", garrisons=["a1"]))
    assert table.breaches("reinforce", path=["a1", "a2", "b2"]) == ["must_stop_on_bare_land"]
    assert table.breaches("reinforce", path=["b1", "b2"]) == ["no_reinforcements"]
    table.play("reinforce", path=["a1", "b1", "b2"], answers=[False])
    assert (table["p1.stacks.b2.turned"], table["p1.garrisons"]) == (True, [])


def test_a_combat_is_finished_before_anyone_moves_and_does_not_turn_the_defender():
    table = fight()
    assert table.breaches("stay", "p2", space="b3") == ["combat_unfinished"]
    table.play("combat_outcome", holder="p2")
    assert (table["p2.stacks.b3.turned"], table["active_player"]) == (False, "p2")


def test_a_stronghold_entered_unopposed_is_rubble_and_loses_its_upgrade():
    table = game(side("a3"), strongholds={"a4": {"upgrade": "large_idol"}})
    table.play("march", path=["a3", "a4"])
    assert table["strongholds.a4"] == {"rubble": True, "extra_upgrades": []}
    assert table.breaches("lay_terrain", space="a4", card="swamp") == ["not_a_land"]


def test_the_guardian_is_attacked_from_enemy_rubble_by_a_stack_that_has_not_fought():
    rubble = {space: {"rubble": True} for space in ("a1", "a4", "c4")}
    table = game(side("a1", "a4", "b3", stacks={"c4": {"fought": True}}), strongholds=rubble)
    assert table.breaches("attack_guardian", space="a4") == []
    assert table.breaches("attack_guardian", space="a1") == ["not_on_rubble"]
    assert table.breaches("attack_guardian", space="b3") == ["not_on_rubble"]
    assert table.breaches("attack_guardian", space="c4") == ["already_fought"]


def test_a_shown_channeler_counts_toward_the_limit_of_a_stack_that_flies_there():
    table = game(side("b2", channelers=[{"space": "b1", "card": "old_nick"}]))
    assert table.breaches("fly", path=["b2", "b1"], creatures=["old_nick"]) == ["over_the_limit"]
    assert table.breaches("fly", path=["b2", "a2"], creatures=["old_nick"]) == []


def test_channelers_are_removed_when_their_stronghold_is_destroyed():
    inside = [{"space": space, "card": "energy_well"} for space in ("a4", "b4")]
    table = game(side("a3"), side("c4", channelers=inside)).play("march", path=["a3", "a4"])
    assert table["p2.channelers"] == inside[1:]


def test_a_stack_that_reaches_rubble_unopposed_may_attack_the_guardian_that_turn():
    table = game(side("b3")).play("march", path=["b3", "b4"])
    assert table["phase"] == "settlement"
    table.play("attack_guardian", space="b4").play("combat_outcome", holder="p2")
    assert "already_fought" in table.breaches("attack_guardian", space="b4")
    table = game(side("b3"), side("a4", "c4")).play("march", path=["b3", "b4"])
    table.play("attack_guardian", space="b4").play("combat_outcome", holder="p2")
    assert table["active_player"] == "p2"
