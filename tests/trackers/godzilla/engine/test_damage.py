"""Dealing damage, defending, trophies and the King's token."""

from tests.trackers.godzilla.scenario import (
    NO_ATTACK,
    block,
    damage,
    game,
    play,
    space,
    take,
    throw,
    trophies,
    walk,
)


def attacked(attack=3, **position):
    return game(**position).do(play(damage("p2"), attack=attack))


def test_without_range_the_target_shares_the_attackers_space():
    assert game().allows(play(damage("p2"), attack=1))
    assert game().breaches(play(damage("p2", 1), attack=1)) == ["not_in_your_space"]


def test_a_kaiju_cannot_attack_itself():
    assert game().breaches(play(damage("p1"), attack=1)) == ["not_an_opponent"]


def test_a_ranged_attack_may_hit_in_its_own_space_but_never_throws():
    assert game().allows(play(damage("p2"), attack=1, range=2))
    hurl = play(*throw("tank", space()), attack=1, range=2)
    assert game().breaches(hurl) == ["ranged_cannot_throw"]


def test_a_ranged_attack_may_hit_several_kaiju_and_one_target_takes_no_more_asking():
    assert game().allows(play(damage("p2", 1), attack=1, range=2))
    first = damage("p2", 1, several=True)
    assert game().asks(play(first, attack=1, range=2)) == "next_target"
    table = game().do(play(first, damage("p3", 2), NO_ATTACK, attack=1, range=2))
    assert [hit.target for hit in table.hits] == ["p2", "p3"]
    assert game().breaches(play(first, damage("p3", 3), attack=1, range=2)) == ["out_of_range"]


def test_a_close_attack_has_one_target_unless_its_card_says_otherwise():
    both = damage("p2"), damage("p3")
    assert game().breaches(play(*both, attack=1)) == ["one_target"]
    assert game().allows(play(*both, NO_ATTACK, attack=1, several_targets=True))
    twice = play(damage("p2"), damage("p2"), attack=1, range=2, several_targets=True)
    assert game().breaches(twice) == ["already_hit"]


def test_a_bonus_adds_to_the_attack_the_range_or_the_defence():
    table = game().do(play(damage("p2", 3, bonus=2, extra_range=1), attack=3, range=2))
    assert table.do(block(trophies(0), defence=1) | {"bonus": 1}).p2.deck == 22


def test_of_the_cards_taken_one_is_a_trophy_and_the_rest_are_discarded():
    table = attacked(3)
    assert table.breaches(take(2)) == ["too_many_trophies"]
    assert table.after(take(0)).piles("p2") == (5, 22, 3)
    assert (table.do(take(1)).piles("p2"), table.p1.trophies) == ((5, 22, 2), ("p2",))


def test_damage_takes_the_rest_of_its_cards_from_a_reshuffled_deck():
    table = attacked(4, p2={"deck": 1, "discards": 24}).do(block(trophies(1), defence=1))
    assert table.piles("p2") == (4, 22, 3)


def test_the_cards_that_empty_a_deck_are_not_in_the_new_one():
    table = attacked(3, p2={"deck": 3, "discards": 22}).do(take(1))
    assert table.piles("p2") == (5, 22, 2)


def test_a_defence_is_paid_for_and_discarded():
    table = attacked(2)
    assert table.breaches(block(cost=3, defence=2)) == ["defence_is_paid_for"]
    assert (table.do(block(cost=2, defence=3)).p2.energy, table.piles("p2")) == (0, (4, 25, 1))


def test_a_defence_needs_a_defence_card_in_hand():
    assert attacked().breaches(block(trophies(1), move=2)) == ["not_a_defence"]
    assert attacked(p2={"hand": 0}).breaches(block(defence=3)) == ["hand_too_small"]


def test_only_the_target_defends_and_only_once():
    table = attacked()
    assert table.breaches(block(by="p3", defence=1)) == ["no_damage"]
    assert table.do(block(trophies(1), defence=1)).breaches(block(defence=1)) == ["no_damage"]


def test_damage_comes_first_then_the_attacks_effects_then_the_defences():
    table = game(2, p2={"energy": 1}).do(play(damage("p2"), attack=1, effects={"drain": 2}))
    assert table.p2.energy == 1
    assert table.do(block(cost=1, defence=1, effects={"gain_energy": 3})).p2.energy == 3


def test_a_blocked_attack_keeps_its_momentum_and_other_effects():
    table = game().do(play(damage("p2"), attack=1, momentum=True, effects={"gain_energy": 1}))
    assert (table.do(block(defence=1)).active_player, table.p1.energy) == ("p1", 3)


def test_a_card_whose_effect_deals_damage_waits_for_the_answer():
    table = game(2).do(play(effects={"damage": 2, "gain_energy": 1}))
    assert table.p1.discards == 0
    assert (table.do(take()).p1.discards, table.p1.energy, table.p2.deck) == (1, 3, 23)


def test_only_damage_to_the_king_moves_the_token():
    assert attacked(king="p2").do(take(0)).king == "p1"
    assert attacked(king="p3").do(take(1)).king == "p3"


def test_a_king_who_blocks_keeps_the_token_unless_the_table_says_otherwise():
    table = attacked(2, king="p2")
    kept = table.after(block(defence=2))
    assert (kept.king, "token_kept" in kept.workings) == ("p2", True)
    assert table.after(block(defence=2) | {"loses_token": True}).king == "p1"
    assert table.after(take(loses_token=False)).king == "p2"


def test_the_table_may_state_that_a_defence_is_free():
    assert "defence_paid" in attacked(2).do(block(cost=1, defence=2)).workings
    assert attacked(2).do(block(cost=3, defence=2) | {"free": True}).p2.energy == 2


def test_the_table_may_state_that_a_block_stops_the_attacks_effects_and_momentum():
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


def test_a_card_that_moves_and_attacks_may_be_used_for_its_move_alone():
    assert game().asks(play(walk(2), move=2, attack=3)) == "attack"
    assert game().do(play(walk(2, no_attack=True), move=2, attack=3)).active_player == "p2"
    assert game().breaches(play(walk(3, no_attack=True), move=2, attack=3)) == ["too_far"]
