from tests.trackers.guardians.scenario import GUARDIANS, TURNED, fight, game, side, terrain

ROAD = terrain("p1", "woods", "a2", "b2")
THREE_STEPS = ["a1", "a2", "b2", "c2"]


def two_each(**values):
    return game(side("a1", "c1"), side("a4", "c4"), **{"terrain": ROAD} | values)


def offered_paths(table):
    offers = GUARDIANS.options(table.state, "p1", types=["march"])
    return [list(offer.move.path) for offer in offers if not offer.breaches]


def test_muldoon_adds_one_step_on_foot_to_his_own_stack():
    table = two_each()
    assert THREE_STEPS not in offered_paths(table)
    for _ in range(2):
        table.play("use_ability", card="first_mate_muldoon", answers=["a1"])
    assert THREE_STEPS in offered_paths(table)
    assert table.breaches("fly", path=THREE_STEPS) == ["too_far"]
    assert table.breaches("march", path=["a1", "b1", "b2", "a2", "a3"]) == ["too_far"]
    assert table.breaches("march", path=["c1", "b1", "b2", "a2"]) == ["too_far"]


def test_the_potion_adds_a_step_with_the_usual_stops():
    table = two_each().play("play_card", card="potion_of_movement_essence", answers=["a1"])
    assert table.breaches("march", path=THREE_STEPS) == []
    assert table.breaches("fly", path=THREE_STEPS) == []
    assert table.breaches("march", path=["a1", "a2", "a3", "b3"]) == ["must_stop_on_bare_land"]


def test_pepe_slows_enemy_stacks_but_not_reinforcements():
    table = game(side("a1", "b2"), side("a4"), terrain=ROAD)
    table.play("play_card", "p2", card="pepes_slow_down")
    for way in "march", "fly":
        assert table.breaches(way, path=["a1", "b1", "c1"]) == ["too_far"]
    table.play("reinforce", path=["a1", "a2", "b2"]).play("march", "p2", path=["a4", "b4", "c4"])
    assert table.breaches("play_card", "p2", card="pepes_slow_down") == ["condition_unmet"]


def test_a_barrier_stops_entering_leaving_and_crossing_for_the_turn():
    table = game(side("a1", "b2"), side("a4"), terrain=ROAD)
    table.play("play_card", "p2", card="force_barrier", answers=["a2"])
    assert table.stones == (7, 5)
    assert table.breaches("play_card", "p2", card="force_barrier") == ["already_used"]
    assert table.breaches("march", path=["a1", "a2"]) == ["space_barred"]
    assert table.breaches("fly", path=["a1", "a2", "a3"]) == ["space_barred"]
    assert table.breaches("reinforce", path=["a1", "a2", "b2"]) == ["space_barred"]
    table.play("play_card", card="force_barrier", answers=["b2"])
    assert table.breaches("march", path=["b2", "b3"]) == ["space_barred"]
    table.play("stay", space="b2").play("stay", "p2", space="a4").play("stay", space="a1")
    assert table.play("end_turn")["effects"] == {}


def test_a_barrier_bars_a_retreat():
    table = game(side("b2"), side("b3")).play("play_card", card="force_barrier", answers=["b4"])
    table.play("march", path=["b2", "b3"])
    assert table.breaches("combat_outcome", holder="p1", retreat="b4") == ["space_barred"]


def test_the_gravity_well_turns_the_flyer_and_bars_more_flights():
    table = two_each().play("play_card", card="ongo_air_traffic_controller")
    table.play("play_card", "p2", card="summon_gravity_well", answers=["a1"])
    assert (table["p1.stacks.a1.turned"], table["active_player"]) == (True, "p2")
    table.play("fly", "p2", path=["a4", "a3"])
    assert table.breaches("fly", path=["c1", "c2"]) == ["forbidden"]


def test_ongo_allows_two_flights_in_all():
    table = game(side("a1", "b1", "c1"))
    table.play("play_card", card="ongo_air_traffic_controller")
    table.play("fly", path=["a1", "a2"]).play("fly", path=["b1", "b2"])
    table.play("play_card", card="ongo_air_traffic_controller")
    assert table.breaches("fly", path=["c1", "c2"]) == ["second_flight"]


def hatted():
    lands = terrain("p2", "woods", "b3", "a3")
    table = game(side(stacks={"a1": TURNED}), side(stacks={"b3": TURNED}), terrain=lands)
    table.play("play_card", card="voodoo_hat").play("end_turn")
    return table.play("up_cards", numbers={"p1": 1, "p2": 2})


def test_the_hat_follows_its_stack_until_it_is_bought_off():
    table = hatted()
    assert table.breaches("march", "p2", path=["b3", "b4"]) == ["space_barred"]
    table.play("march", "p2", path=["b3", "a3"]).play("march", path=["a1", "a2"])
    table.play("lay_terrain", space="a2", card="woods").play("end_turn")
    table.play("up_cards", numbers={"p1": 2, "p2": 1}).play("march", path=["a2", "a3"])
    assert table.breaches("combat_outcome", holder="p1", retreat="a4") == ["space_barred"]
    table.play("use_ability", "p2", card="voodoo_hat")
    table.play("combat_outcome", holder="p1", retreat="a4")
    assert table.stones == (7, 4)


def test_the_hat_allows_rubble_and_leaves_with_its_stack():
    table = hatted().adjust("strongholds.b4.rubble", True).play("march", "p2", path=["b3", "b4"])
    assert table["effects.e1.space"] == "b4"
    assert table.adjust("players.p2.stacks.b4")["effects"] == {}


def test_the_infusion_unturns_a_stack_even_after_the_last_go():
    table = game(side("a1"), terrain=ROAD).play("march", path=["a1", "a2"])
    table.play("play_card", card="arcane_infusion", answers=[False])
    table.play("march", path=["a2", "a3"])
    assert table.breaches("play_card", card="arcane_infusion") == ["no_target"]


def test_the_infusion_can_cost_the_shield():
    table = game(side("a1")).play("stay", space="a1")
    table.play("play_card", card="arcane_infusion", answers=[True])
    assert (table["p1.stacks"], table["p2.shields_captured"]) == ({}, 1)


def test_a_rooster_goes_first_before_or_after_the_up_cards_and_two_cancel():
    table = two_each(phase="organise").play("play_card", "p2", card="rooster")
    assert table.play("up_cards", numbers={"p1": 9, "p2": 4})["active_player"] == "p2"
    assert table.play("play_card", card="rooster")["active_player"] == "p1"
    assert two_each().play("play_card", "p2", card="rooster")["active_player"] == "p2"


def test_crash_passes_a_go_and_war_takes_another():
    table = two_each()
    assert table.breaches("play_card", "p2", card="crash") == ["condition_unmet"]
    assert table.breaches("play_card", card="war") == ["condition_unmet"]
    table.play("play_card", card="crash").play("stay", "p2", space="a4")
    table.play("play_card", "p2", card="war").play("stay", "p2", space="c4")
    assert table["active_player"] == "p1"


def test_u_r_first_names_the_enemys_next_stack():
    table = two_each().play("play_card", "p2", card="u_r_first", answers=["c1"])
    assert table.breaches("stay", space="a1") == ["must_move_next"]
    table.play("stay", space="c1").play("stay", "p2", space="a4").play("stay", space="a1")


def test_peace_goes_straight_to_the_settlement():
    table = game(side("a2"), side("a3")).play("play_card", "p2", card="peace")
    assert (table["phase"], table["active_player"], table.stones) == ("settlement", "p1", (7, 5))
    assert fight().breaches("play_card", card="peace") == ["wrong_moment"]


def test_chronos_starts_a_turn_with_no_draw():
    table = game(side(stacks={"a1": TURNED}, deck=20), side(stacks={"a4": TURNED}, deck=20))
    table.play("play_card", card="the_hand_of_chronos", answers=[3, 8])
    assert (table["turn"], table["phase"], table["active_player"]) == (3, "movement", "p2")
    assert (table["p1.deck"], table["p2.deck"], table.stones) == (19, 19, (5, 6))
    assert not table["p1.stacks.a1.turned"]


def test_six_lands_win_before_chronos():
    lands = terrain("p1", "woods", "a2", "b2", "c2", "a3", "b3", "c3")
    table = game(phase="settlement", terrain=lands)
    assert table.play("play_card", "p2", card="the_hand_of_chronos").winners == ("p1",)
