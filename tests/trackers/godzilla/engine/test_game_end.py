"""The Oxygen Destroyer, the end check and revealing trophies."""

import pytest

from tests.trackers.godzilla.scenario import adjust, declare, game, move, value
from trackers.core.model.shapes import to_json

END_ROUND = move("end_round")


def at_end_check(buildings=0, ahead=None, **position):
    """The end of round 2 of a two-player game."""
    track = {"2_players_round_3": {}} | (
        {} if ahead is None else {"2_players_round_2": {"ahead": ahead}}
    )
    position = {"round": 2, "box": {"track": track}, "p1": {"trophies": ["p2"]}} | position
    return game(2, phase="end_check", destroyed={"small_building": buildings}, **position)


@pytest.mark.parametrize(
    ("buildings", "ahead", "phase"),
    [(3, 4, "action"), (4, 4, "action"), (5, 4, "scoring"), (0, 0, "action")],
)
def test_the_game_ends_once_the_marker_is_past_a_building_not_next_to_one(buildings, ahead, phase):
    assert at_end_check(buildings, ahead).do(END_ROUND).phase == phase


def test_a_new_round_starts_with_the_king():
    table = at_end_check(ahead=5, king="p2").do(END_ROUND)
    assert (table.round, table.active_player) == (3, "p2")


def test_the_markers_place_is_asked_for_each_round_and_saved_in_the_box():
    table = game(2, phase="end_check")
    assert table.asks(END_ROUND) == "track"
    box = to_json(table.do(move("end_round", value("track", 12))).box)
    assert box["track"] == {"2_players_round_2": {"ahead": 12, "end": False}}
    assert game(2, phase="end_check", box=box).allows(END_ROUND)


def test_the_marker_never_goes_back():
    table = at_end_check(box={"track": {"2_players_round_2": {"ahead": 6}}})
    assert table.allows(move("end_round", value("track", 3)))
    assert table.breaches(move("end_round", value("track", 7))) == ["marker_went_back"]


def test_players_who_skip_the_track_are_asked_whether_the_game_is_over():
    table = game(2, phase="end_check").do(move("end_round", value("track", "skip")))
    assert table.do(adjust(phase="end_check")).asks(END_ROUND) == "game_over"
    assert table.do(move("end_round", value("game_over", True))).phase == "finished"


def test_the_game_ends_on_the_end_space_even_with_no_building_destroyed():
    table = game(2, phase="end_check").do(move("end_round", value("track", "end")))
    assert table.phase == "action"
    assert table.do(adjust(phase="end_check"), END_ROUND).phase == "finished"


def test_game_over_overrides_the_track():
    assert at_end_check(0, 9).do(END_ROUND | {"game_over": True}).phase == "scoring"
    assert at_end_check(9, 0).do(END_ROUND | {"game_over": False}).phase == "action"


def test_trophies_score_once_each_has_a_dominance_value():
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
