"""The Oxygen Destroyer, the end check and the score."""

import pytest

from tests.trackers.godzilla.scenario import GODZILLA, adjust, declare, game, move, value
from trackers.core.model.shapes import Malformed, from_json, to_json

END_ROUND = move("end_round")


def at_check(buildings=0, ahead=None, **position):
    """The end of round 2 of a two-player game."""
    track = {"2_players_round_3": {}} | (
        {} if ahead is None else {"2_players_round_2": {"ahead": ahead}}
    )
    position = {"round": 2, "box": {"track": track}, "p1": {"trophies": ["p2"]}} | position
    return game(2, phase="end_check", destroyed={"small_building": buildings}, **position)


def scored(*players, king="p1", energy=0):
    players = [{"name": "Ada", "trophies": each, "energy": energy} for each in players]
    return GODZILLA.score_sheet(from_json(GODZILLA.sheet_type, {"players": players, "king": king}))


@pytest.mark.parametrize(
    ("buildings", "ahead", "phase"),
    [(3, 4, "action"), (4, 4, "action"), (5, 4, "scoring"), (0, 0, "action")],
)
def test_the_game_ends_once_the_marker_is_past_a_building_not_next_to_one(buildings, ahead, phase):
    assert at_check(buildings, ahead).do(END_ROUND).phase == phase


def test_a_new_round_starts_with_the_king():
    table = at_check(ahead=5, king="p2").do(END_ROUND)
    assert (table.round, table.active_player) == (3, "p2")


def test_the_track_is_read_as_the_marker_advances_and_kept_in_the_box():
    table = game(2, phase="end_check")
    assert table.asks(END_ROUND) == "track"
    box = to_json(table.do(move("end_round", value("track", 12))).box)
    assert box["track"] == {"2_players_round_2": {"ahead": 12, "end": False}}
    assert game(2, phase="end_check", box=box).allows(END_ROUND)


def test_the_marker_never_goes_back():
    table = at_check(box={"track": {"2_players_round_2": {"ahead": 6}}})
    assert table.allows(move("end_round", value("track", 3)))
    assert table.breaches(move("end_round", value("track", 7))) == ["marker_went_back"]


def test_a_table_that_skips_counting_is_asked_whether_the_game_is_over():
    table = game(2, phase="end_check").do(move("end_round", value("track", "skip")))
    assert table.do(adjust(phase="end_check")).asks(END_ROUND) == "game_over"
    assert table.do(move("end_round", value("game_over", True))).phase == "finished"


def test_the_round_on_end_is_the_last_even_with_no_building_destroyed():
    table = game(2, phase="end_check").do(move("end_round", value("track", "end")))
    assert table.phase == "action"
    assert table.do(adjust(phase="end_check"), END_ROUND).phase == "finished"


def test_the_table_may_state_what_its_track_shows():
    assert at_check(0, 9).do(END_ROUND | {"game_over": True}).phase == "scoring"
    assert at_check(9, 0).do(END_ROUND | {"game_over": False}).phase == "action"


def test_one_dominance_is_entered_for_each_trophy_and_only_then_does_it_count():
    table = game(2, phase="scoring", p2={"trophies": ["p1", "p1"]})
    assert (table.score().final, table.score().scores["p2"]["total"]) == (False, 0)
    assert table.breaches(move("reveal_trophies", by="p2", dominance=[3])) == ["wrong_trophy_count"]
    table.do(move("reveal_trophies", value("dominance", 1), value("dominance", 2), by="p2"))
    assert table.score().scores == {
        "p1": {"trophies": 0, "king": 2, "total": 2},
        "p2": {"trophies": 3, "king": 0, "total": 3},
    }
    assert table.score().winners == ("p2",)
    assert table.breaches(declare(gain_energy=1)) == ["wrong_phase"]


def test_while_trophies_lie_face_down_the_score_says_how_many_each_player_holds():
    assert game(2, p2={"trophies": ["p1", "p1"]}).score().held == {"p1": 0, "p2": 2}


def test_the_last_tie_break_goes_round_the_table_from_the_king():
    assert scored([5], [5], [], [5], king="p3").winners == ("p4",)
    assert scored([5], [5], [], [], king="p3").winners == ("p1",)


def test_a_sheet_needs_the_energy_of_those_who_tie_for_first_and_of_nobody_else():
    assert scored([5], [3], [3], energy=None).winners == ("p1",)
    with pytest.raises(Malformed) as refusal:
        scored([], [5], [5], energy=None)
    assert refusal.value.field == "players.1.energy"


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
def test_a_sheet_with_impossible_figures_is_refused(players, king, field):
    with pytest.raises(Malformed) as refusal:
        scored(*players, king=king)
    assert refusal.value.field == field


def test_the_score_says_which_tie_break_decided():
    def grounds(score):
        return [(each.code, each.facts["player"]) for each in score.grounds]

    assert grounds(scored([5], [5], king="p1")) == []
    assert grounds(scored([3], [5], king="p1")) == [("tie_king", "p1")]
    assert grounds(scored([5], [5], [], [5], king="p3")) == [("tie_seat", "p4")]
    mats = {"p1": {"energy": 1}, "p2": {"energy": 4, "trophies": ["p1"], "dominance": [2]}}
    assert grounds(game(2, phase="scoring", **mats).score()) == [("tie_energy", "p2")]
