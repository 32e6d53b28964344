"""The targets and range of an attack."""

from tests.trackers.godzilla.scenario import (
    NO_ATTACK,
    block,
    damage,
    game,
    play,
    space,
    throw,
    trophies,
    walk,
)


def test_without_range_the_target_shares_the_attackers_space():
    assert game().allows(play(damage("p2"), attack=1))
    assert game().breaches(play(damage("p2", 1), attack=1)) == ["not_in_your_space"]


def test_a_kaiju_cannot_attack_itself():
    assert game().breaches(play(damage("p1"), attack=1)) == ["not_an_opponent"]


def test_a_ranged_attack_may_hit_in_its_own_space_but_never_throws():
    assert game().allows(play(damage("p2"), attack=1, range=2))
    throw_move = play(*throw("tank", space()), attack=1, range=2)
    assert game().breaches(throw_move) == ["ranged_cannot_throw"]


def test_a_ranged_attack_asks_for_another_target_only_with_several():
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


def test_a_card_that_moves_and_attacks_may_be_used_for_its_move_alone():
    assert game().asks(play(walk(2), move=2, attack=3)) == "attack"
    assert game().do(play(walk(2, no_attack=True), move=2, attack=3)).active_player == "p2"
    assert game().breaches(play(walk(3, no_attack=True), move=2, attack=3)) == ["too_far"]
