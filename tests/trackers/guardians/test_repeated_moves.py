"""Detecting a move that both players entered, and recording a combat move's target."""

import pytest

from tests.trackers.guardians.scenario import GUARDIANS, fight
from trackers.core.model.shapes import to_json

PAIR = {"p1": "axeman", "p2": "jibber"}


def may_repeat(south_move, north_move):
    """Whether South's move may repeat North's, which South has not seen."""
    moves = ({"player": "p1"} | south_move, {"player": "p2"} | north_move)
    return GUARDIANS.may_repeat(*(to_json(GUARDIANS.read_move(move)) for move in moves))


@pytest.mark.parametrize(
    "move",
    [
        {"type": "up_cards"},
        {"type": "match_up", "creatures": PAIR},
        {"type": "command_cards", "cards": PAIR},
        {"type": "dispel", "owner": "p1"},
        {"type": "card_effect", "fighter": "f1", "bonus": 2},
        {"type": "state_result", "result": "push"},
        {"type": "combat_outcome", "holder": "p1"},
        {"type": "end_combat"},
        {"type": "end_turn"},
    ],
    ids=lambda move: move["type"],
)
def test_a_shared_move_entered_by_both_players_is_a_repeat(move):
    assert may_repeat(move, move)


def test_moves_for_different_sides_are_not_repeats():
    assert not may_repeat(
        *({"type": "command_cards", "cards": {seat: "sorcerer"}} for seat in PAIR)
    )
    assert not may_repeat(*({"type": "card_effect", "fighter": id} for id in ("f1", "f2")))
    assert not may_repeat({"type": "spend_stones"}, {"type": "spend_stones"})


def test_the_same_match_up_twice_in_a_row_is_legal_with_a_caution():
    table = fight().match("axeman", "jibber")
    assert not table.last.cautions
    assert not table.judge("match_up", creatures={"p1": "jibber", "p2": "axeman"}).cautions
    again = table.play("match_up", "p2", creatures=PAIR).last
    assert [caution.code for caution in again.cautions] == ["same_match_up"]


def test_a_recorded_move_names_its_space_and_the_card_that_it_was_aimed_at():
    table = fight().match("axeman", "jibber")
    move = table.play("secondary_attack", card="idiot", target="f2", aimed_at="archer").last.move
    assert (move.fought_on, move.aimed_at) == ("b3", "jibber")
