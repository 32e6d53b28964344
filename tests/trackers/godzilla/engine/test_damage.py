"""Defending, trophies and the King's token."""

from tests.trackers.godzilla.scenario import block, damage, game, play, take, trophies


def table_after_attack(attack=3, **position):
    return game(**position).do(play(damage("p2"), attack=attack))


def test_one_lost_card_may_be_a_trophy_and_the_rest_are_discarded():
    table = table_after_attack(3)
    assert table.breaches(take(2)) == ["too_many_trophies"]
    assert table.after(take(0)).piles("p2") == (5, 22, 3)
    assert (table.do(take(1)).piles("p2"), table.p1.trophies) == ((5, 22, 2), ("p2",))


def test_damage_takes_the_rest_of_its_cards_from_a_reshuffled_deck():
    table = table_after_attack(4, p2={"deck": 1, "discards": 24}).do(block(trophies(1), defence=1))
    assert table.piles("p2") == (4, 22, 3)


def test_the_cards_that_empty_a_deck_are_not_in_the_new_one():
    table = table_after_attack(3, p2={"deck": 3, "discards": 22}).do(take(1))
    assert table.piles("p2") == (5, 22, 2)


def test_a_defence_is_paid_for_and_discarded():
    table = table_after_attack(2)
    assert table.breaches(block(cost=3, defence=2)) == ["defence_is_paid_for"]
    assert (table.do(block(cost=2, defence=3)).p2.energy, table.piles("p2")) == (0, (4, 25, 1))


def test_a_defence_needs_a_defence_card_in_hand():
    assert table_after_attack().breaches(block(trophies(1), move=2)) == ["not_a_defence"]
    assert table_after_attack(p2={"hand": 0}).breaches(block(defence=3)) == ["hand_too_small"]


def test_only_the_target_defends_and_only_once():
    table = table_after_attack()
    assert table.breaches(block(by="p3", defence=1)) == ["no_damage"]
    assert table.do(block(trophies(1), defence=1)).breaches(block(defence=1)) == ["no_damage"]


def test_damage_comes_first_then_the_attacks_effects_then_the_defences():
    table = game(2, p2={"energy": 1}).do(play(damage("p2"), attack=1, effects={"drain": 2}))
    assert table.p2.energy == 1
    assert table.do(block(cost=1, defence=1, effects={"gain_energy": 3})).p2.energy == 3


def test_a_blocked_attack_keeps_its_momentum_and_other_effects():
    table = game().do(play(damage("p2"), attack=1, momentum=True, effects={"gain_energy": 1}))
    assert (table.do(block(defence=1)).active_player, table.p1.energy) == ("p1", 3)


def test_a_card_whose_effect_deals_damage_waits_for_the_defence():
    table = game(2).do(play(effects={"damage": 2, "gain_energy": 1}))
    assert table.p1.discards == 0
    assert (table.do(take()).p1.discards, table.p1.energy, table.p2.deck) == (1, 3, 23)


def test_only_damage_to_the_king_moves_the_token():
    assert table_after_attack(king="p2").do(take(0)).king == "p1"
    assert table_after_attack(king="p3").do(take(1)).king == "p3"


def test_a_king_who_blocks_keeps_the_token_unless_loses_token_is_set():
    table = table_after_attack(2, king="p2")
    blocked = table.after(block(defence=2))
    assert (blocked.king, "token_kept" in blocked.workings) == ("p2", True)
    assert table.after(block(defence=2) | {"loses_token": True}).king == "p1"
    assert table.after(take(loses_token=False)).king == "p2"


def test_a_defence_marked_free_costs_no_energy():
    assert "defence_paid" in table_after_attack(2).do(block(cost=1, defence=2)).workings
    assert table_after_attack(2).do(block(cost=3, defence=2) | {"free": True}).p2.energy == 2


def test_stops_effects_cancels_a_blocked_attacks_effects_and_momentum():
    table = game().do(play(damage("p2"), attack=2, momentum=True, effects={"gain_energy": 1}))
    assert "effects_kept" in table.after(block(defence=2)).workings
    stopped = table.after(block(defence=2) | {"stops_effects": True})
    assert (stopped.active_player, stopped.p1.energy, stopped.p1.discards) == ("p2", 2, 1)
    weakened = table.after(block(trophies(1), defence=1) | {"stops_effects": True})
    assert (weakened.active_player, weakened.p1.energy) == ("p1", 3)


def test_a_defences_effects_wait_for_damage_that_the_attacks_effects_deal():
    table = game(2).do(play(damage("p2"), attack=1, effects={"damage": 1}))
    assert table.do(block(defence=1, effects={"gain_energy": 3})).p2.energy == 2
    assert (table.do(take()).p2.energy, table.hits, table.resolving) == (5, (), ())
