"""Turn order, passes and Momentum."""

import pytest

from tests.trackers.godzilla.scenario import (
    block,
    damage,
    declare,
    event,
    game,
    move,
    opponent,
    passes,
    play,
    special,
    take,
    waive,
)


def test_turns_pass_to_the_left():
    table = game(turn="p4")
    assert table.breaches(play(by="p1")) == ["out_of_turn"]
    assert table.do(play(by="p4")).active_player == "p1"


def test_a_move_recorded_out_of_turn_leaves_the_turn_where_it_was():
    assert game().do(play(by="p3"), anyway=["out_of_turn"]).active_player == "p1"


def test_a_player_who_passed_may_act_again():
    assert game(2).do(*passes("p1"), play(by="p2")).allows(play())


def test_with_no_cards_a_player_can_only_pass():
    table = game(p1={"hand": 0})
    assert table.breaches(play()) == table.breaches(special("move")) == ["hand_too_small"]
    assert table.allows(move("pass"))


def test_a_new_king_does_not_alter_whose_turn_is_next():
    table = game(turn="p3").do(play(damage("p1"), by="p3", attack=1, range=1), take(by="p1"))
    assert (table.king, table.active_player) == ("p3", "p4")


def test_momentum_lasts_until_an_action_without_it():
    table = game().do(play(momentum=True), play(momentum=True))
    assert table.active_player == "p1"
    assert table.do(special("move")).active_player == "p2"


def test_the_next_players_move_ends_a_run_of_momentum():
    table = game().do(play(momentum=True))
    assert table.breaches(play(by="p3")) == ["out_of_turn"]
    assert table.do(*passes("p2")).active_player == "p3"


def test_stopping_after_momentum_is_not_a_pass():
    table = game().do(play(momentum=True))
    assert table.breaches(move("pass")) == ["pass_after_momentum"]
    assert not table.do(move("end_turn")).p1.passed


def test_a_turn_without_an_action_can_only_end_in_a_pass():
    assert game().breaches(move("end_turn")) == ["no_momentum"]


def test_damage_must_be_resolved_before_the_next_move():
    table = game().do(play(damage("p3"), attack=1))
    assert table.breaches(move("pass", by="p2")) == ["damage_unanswered"]
    assert table.do(take(by="p3")).allows(move("pass", by="p2"))


def test_defending_uses_no_turn_and_does_not_reset_passes():
    table = game(3).do(*passes("p1", "p2"), declare(opponent("p1"), by="p3", damage=1))
    assert table.do(block(by="p1", defence=1)).active_player == "p3"
    assert table.do(*passes("p3")).phase == "refresh"


def test_with_turn_order_waived_a_defence_may_come_later():
    table = game(3).do(waive("out_of_turn"), play(damage("p1"), by="p2", attack=1))
    assert table.do(*passes("p3", "p2", "p1")).phase == "action"
    assert table.do(take(by="p1")).phase == "refresh"


@pytest.mark.parametrize(
    ("phase", "body"),
    [
        ("action", play()),
        ("action", move("pass")),
        ("refresh", move("refresh")),
        ("event", event("armored_assault")),
        ("end_check", move("end_round", game_over=True)),
        ("scoring", move("reveal_trophies", dominance=[1])),
    ],
)
def test_each_move_belongs_to_one_phase(phase, body):
    for current_phase in ("action", "refresh", "event", "end_check", "scoring"):
        table = game(phase=current_phase, p1={"trophies": ["p2"]})
        assert table.breaches(body) == ([] if current_phase == phase else ["wrong_phase"])


def test_ending_another_players_momentum_turn_cautions_if_they_hold_a_card():
    def cautions(hand):
        table = game(p1={"hand": hand}).do(play(momentum=True))
        return [
            (caution.code, caution.facts) for caution in table.check(move("pass", by="p2")).cautions
        ]

    assert cautions(hand=2) == [("ends_momentum", {"player": "p1"})]
    assert cautions(hand=1) == []
