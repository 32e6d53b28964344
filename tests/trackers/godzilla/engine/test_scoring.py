"""The score, tie-breaks and score sheets."""

import pytest

from tests.trackers.godzilla.scenario import GODZILLA, game
from trackers.core.model.shapes import Malformed, from_json


def score_sheet(*players, king="p1", energy=0):
    players = [{"name": "Ada", "trophies": trophies, "energy": energy} for trophies in players]
    return GODZILLA.score_sheet(from_json(GODZILLA.sheet_type, {"players": players, "king": king}))


def test_the_score_counts_unrevealed_trophies():
    assert game(2, p2={"trophies": ["p1", "p1"]}).score().held == {"p1": 0, "p2": 2}


def test_the_last_tie_break_goes_round_the_table_from_the_king():
    assert score_sheet([5], [5], [], [5], king="p3").winners == ("p4",)
    assert score_sheet([5], [5], [], [], king="p3").winners == ("p1",)


def test_a_sheet_needs_energy_only_for_players_tied_for_first():
    assert score_sheet([5], [3], [3], energy=None).winners == ("p1",)
    with pytest.raises(Malformed) as error:
        score_sheet([], [5], [5], energy=None)
    assert error.value.field == "players.1.energy"


@pytest.mark.parametrize(
    ("players", "king", "field"),
    [
        ([[1]], "p1", "players"),
        ([[1]] * 5, "p1", "players"),
        ([[1], [2, 0]], "p1", "players.1.trophies.1"),
        ([[1] * 31, []], "p1", "players.0.trophies"),
        ([[1] * 31] * 3, "p1", "players"),
        ([[1], [2]], "p3", "king"),
    ],
)
def test_an_impossible_sheet_is_rejected(players, king, field):
    with pytest.raises(Malformed) as error:
        score_sheet(*players, king=king)
    assert error.value.field == field


def test_the_score_says_which_tie_break_decided():
    def grounds(score):
        return [(ground.code, ground.facts["player"]) for ground in score.grounds]

    assert grounds(score_sheet([5], [5], king="p1")) == []
    assert grounds(score_sheet([3], [5], king="p1")) == [("tie_king", "p1")]
    assert grounds(score_sheet([5], [5], [], [5], king="p3")) == [("tie_seat", "p4")]
    mats = {"p1": {"energy": 1}, "p2": {"energy": 4, "trophies": ["p1"], "dominance": [2]}}
    assert grounds(game(2, phase="scoring", **mats).score()) == [("tie_energy", "p2")]
