"""A game's playing time, and each player's share."""

from datetime import datetime, timedelta

import pytest

from tests.client import TableClient
from tests.trackers.mars.scenario import adjust, mat, move, sell
from tests.trackers.service import memory_host

START = datetime(2026, 1, 31, 23, 50)
UNDO = None


@pytest.fixture
def time_after(monkeypatch):
    """Enters each move so many seconds after the one before, and returns the playing time."""

    def time_after(*timed_moves):
        position = {"phase": "action", "players": {"p1": mat(), "p2": mat()}}
        client = TableClient.start(memory_host.ServiceClient(), position=position)
        now = START
        for seconds, entry in timed_moves:
            now += timedelta(seconds=seconds)
            monkeypatch.setattr(memory_host, "NOW", f"{now.isoformat()}Z")
            assert (client.move(entry) if entry else client.undo()).status_code == 201
        return client.get("/time").json

    return time_after


def test_the_time_up_to_a_move_is_its_players(time_after):
    time = time_after((0, sell()), (40, sell()), (700, sell(by="p2")), (5, move("pass")))
    assert time == {"total": 745, "players": {"p1": 45, "p2": 700}}


def test_a_pause_of_over_15_minutes_is_left_out(time_after):
    time = time_after((0, sell()), (900, sell()), (901, sell(by="p2")), (10, sell(by="p2")))
    assert time == {"total": 910, "players": {"p1": 900, "p2": 10}}


def test_a_correction_or_undo_during_a_turn_does_not_take_its_time(time_after):
    correction = adjust(("set", "players.p1.hand", 9), player="p1")
    time = time_after((0, move("pass")), (60, correction), (10, UNDO), (30, sell(by="p2")))
    assert time == {"total": 100, "players": {"p1": 0, "p2": 100}}


def test_a_clock_that_goes_back_takes_no_time_away(time_after):
    assert time_after((0, sell()), (-60, sell()), (20, sell(by="p2")))["total"] == 20


def test_a_game_with_no_entry_has_taken_no_time(time_after):
    assert time_after() == {"total": 0, "players": {"p1": 0, "p2": 0}}
