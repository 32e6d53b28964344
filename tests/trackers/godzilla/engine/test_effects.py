"""Printed effects: moving cards, energy and Enhancements."""

import pytest

from tests.trackers.godzilla.scenario import declare, game, opponent, play


def test_an_enhancement_stays_in_play_until_it_is_discarded():
    table = game()
    assert table.breaches(declare(discarding="aura")) == ["no_such_enhancement"]
    table.do(*[play(id="aura", enhancement=True, momentum=True)] * 2)
    assert (table.p1.enhancements, table.piles("p1")) == (("aura", "aura"), (3, 25, 0))
    table.do(declare(discarding="aura", gain_energy=3))
    assert (table.p1.enhancements, table.p1.discards, table.p1.energy) == (("aura",), 1, 5)


@pytest.mark.parametrize(
    ("effect", "piles"),
    [
        ({"draw": 2}, (7, 20, 3)),
        ({"discard": 2}, (3, 22, 5)),
        ({"discard": 9}, (0, 22, 8)),
        ({"take_back": 1}, (6, 22, 2)),
        ({"put_on_deck": 9}, (5, 25, 0)),
    ],
)
def test_an_effect_moves_at_most_the_cards_available(effect, piles):
    table = game(p1={"discards": 3}).do(declare(**effect))
    assert (table.piles("p1"), table.active_player) == (piles, "p1")


def test_a_hostile_effect_targets_one_opponent_or_all():
    table = game(3, p2={"enhancements": ["aura"]})
    one_opponent = table.after(declare(opponent("p2"), drain=3, force_discard=1, strip=1))
    assert (
        one_opponent.p2.energy,
        one_opponent.p2.hand,
        one_opponent.p2.enhancements,
        one_opponent.p3.energy,
    ) == (0, 4, (), 2)
    all_opponents = table.after(declare(drain=1, each_opponent=True))
    assert [player.energy for player in all_opponents.players.values()] == [2, 1, 1]
    assert table.breaches(declare(opponent("p1"), drain=1)) == ["not_an_opponent"]


def test_an_effect_that_destroys_gives_the_usual_reward():
    tower, nothing = {"kind": "destroy", "piece": "tower"}, {"kind": "destroy"}
    assert game().do(declare(tower, nothing, destroy=3)).p1.energy == 6


def test_a_card_is_not_shuffled_into_the_deck_by_its_own_draw():
    table = game(p1={"deck": 0, "discards": 25}).do(play(effects={"draw": 1}))
    assert table.piles("p1") == (5, 24, 1)


def test_a_deck_that_runs_out_is_reshuffled_at_once():
    table = game(p1={"deck": 2, "discards": 23})
    assert table.after(declare(draw=1)).piles("p1") == (6, 1, 23)
    assert table.after(declare(draw=2)).piles("p1") == (7, 23, 0)
    assert table.after(declare(draw=3)).piles("p1") == (8, 22, 0)
    assert game(p1={"hand": 29}).do(declare(draw=3)).piles("p1") == (30, 0, 0)


def test_energy_has_no_cap_unless_the_table_enters_one():
    assert game().do(declare(gain_energy=20)).p1.energy == 22
    assert game(box={"energy_cap": 10}).do(declare(gain_energy=20)).p1.energy == 10
