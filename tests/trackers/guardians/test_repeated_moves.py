"""One event is one entry, whichever player enters it, and the entry says whom it concerned."""

import pytest

from tests.trackers.guardians.scenario import GUARDIANS, fight
from trackers.core.model.shapes import to_json

PAIR = {"p1": "axeman", "p2": "jibber"}


def clash(mine, theirs):
    """Whether South's move is stale after North's, which South has not seen."""
    moves = ({"player": "p1"} | mine, {"player": "p2"} | theirs)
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
def test_an_event_that_both_players_enter_is_one_event(move):
    assert clash(move, move)


def test_what_each_does_for_their_own_side_is_two_events():
    assert not clash(*({"type": "command_cards", "cards": {seat: "sorcerer"}} for seat in PAIR))
    assert not clash(*({"type": "card_effect", "fighter": id} for id in ("f1", "f2")))
    assert not clash({"type": "spend_stones"}, {"type": "spend_stones"})


def test_the_same_match_up_twice_running_is_legal_but_queried():
    table = fight().match("axeman", "jibber")
    assert not table.last.cautions
    assert not table.judge("match_up", creatures={"p1": "jibber", "p2": "axeman"}).cautions
    again = table.play("match_up", "p2", creatures=PAIR).last
    assert [each.code for each in again.cautions] == ["same_match_up"]


def test_a_recorded_move_names_its_space_and_the_card_that_it_was_aimed_at():
    table = fight().match("axeman", "jibber")
    move = table.play("secondary_attack", card="idiot", target="f2", aimed_at="archer").last.move
    assert (move.fought_on, move.aimed_at) == ("b3", "jibber")
