"""Tokyo Clash at the depth of counters."""

import pytest

from tests.trackers.godzilla.scenario import GODZILLA, damage, game, move, new_game, play, value
from trackers.core.model.shapes import to_json

END_ACTION, END_REFRESH = (move("end_phase", phase=phase) for phase in ("action", "refresh"))
END_ROUND = move("end_round")
TO_COUNTERS = {"type": "set_tracking", "tracking": "counters"}
TO_FULL = {"type": "set_tracking", "tracking": "full"}


def counters_game(seats=3, **options):
    return new_game(seats, tracking="counters", **options)


def count(counter, by, player="p1"):
    return {"type": "count", "player": player, "counter": counter, "by": by}


def offered_sheet(table):
    return to_json(GODZILLA.options(table.state, "p1", types=["hand_in_sheet"])[0].move)


def test_energy_starts_at_2_and_stays_between_0_and_a_known_cap():
    assert counters_game().breaches(count("energy", -3)) == ["below_floor"]
    assert counters_game().do(count("energy", 20)).p1.energy == 22
    assert counters_game(energy_cap=10).breaches(count("energy", 9)) == ["above_limit"]


def test_a_round_is_three_steps_with_their_reminders_and_asks_for_no_printed_value():
    table = counters_game().do(move("take_token", by="p2"), END_ACTION)
    assert (table.phase, table.workings["remind_refresh"]["king"]) == ("refresh", "p2")
    assert table.breaches(END_ROUND) == table.breaches(END_ACTION) == ["wrong_phase"]
    assert table.do(END_REFRESH).workings["remind_event"] == {"king": "p2", "player": "p1"}
    assert (table.do(END_ROUND).round, table.phase) == (2, "action")
    assert "remind_marker" in table.workings


def test_with_an_unknown_track_players_are_asked_whether_the_game_is_over():
    table = counters_game().do(END_ACTION, END_REFRESH, END_ROUND, END_ACTION, END_REFRESH)
    assert table.asks(END_ROUND) == "game_over"
    assert table.do(move("end_round", value("game_over", True))).phase == "scoring"


@pytest.mark.parametrize(("buildings", "phase"), [(4, "action"), (5, "scoring")])
def test_with_a_known_track_the_round_in_which_a_building_is_passed_is_the_last(buildings, phase):
    table = counters_game(box={"track": {"3_players_round_2": {"ahead": 4}}})
    table.do(END_ACTION, END_REFRESH, END_ROUND, count("buildings", buildings))
    assert table.do(END_ACTION, END_REFRESH, END_ROUND).phase == phase


def test_the_sheet_is_prefilled_and_cautions_about_a_missing_trophy():
    table = counters_game(2).do(
        count("trophies", 2), count("energy", 1), move("take_token", by="p2")
    )
    assert table.score().held == {"p1": 2, "p2": 0}
    hand_in = offered_sheet(table)
    assert [caution.code for caution in table.check(hand_in).cautions] == ["trophies_differ"]
    hand_in["sheet"]["players"][0]["trophies"] = [1, 1]
    assert not table.check(hand_in).cautions
    # Both have 2 points. Ada wins with 3 energy against the King's 2.
    assert GODZILLA.score_as_played(table.do(hand_in).state).winners == ("p1",)


def test_switching_to_counters_mid_attack_keeps_the_numbers_and_lists_what_is_pending():
    table = game(p1={"trophies": ["p3"]})
    table.do(play(damage("p2"), cost=1, attack=3, effects={"gain_energy": 2}), TO_COUNTERS)
    assert (table.p1.energy, table.p1.trophies_held, table.hits, table.resolving) == (1, 1, (), ())
    assert set(table.workings) == {"hit_left", "effects_left"}


def test_switching_to_counters_during_scoring_keeps_revealed_trophies():
    table = game(2, phase="scoring", p1={"trophies": ["p2"]}, p2={"trophies": ["p1"]})
    table.do(move("reveal_trophies", dominance=[3]), TO_COUNTERS)
    assert [player["trophies"] for player in offered_sheet(table)["sheet"]["players"]] == [[3], []]


def test_switching_to_full_takes_counted_trophies_from_opponents_decks():
    table = game(3, p2={"trophies": ["p1", "p3"]}).do(TO_COUNTERS)
    table.do(
        count("trophies", 2), count("trophies", -1, "p2"), move("take_token", by="p3"), TO_FULL
    )
    assert (sorted(table.p1.trophies), table.p2.trophies) == (["p2", "p3"], ("p1",))
    assert [player.deck for player in table.players.values()] == [24, 24, 24]
    assert (table.backfilling, table.active_player, table.p1.trophies_held) == (True, "p3", None)
