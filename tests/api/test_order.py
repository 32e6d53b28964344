"""The order of counts and events of the whole table, when several phones enter them."""

import pytest

from tests.api.samples import enter, problem
from tests.client import API, Phone
from trackers.registry import GAMES

COUNTERS = {"tracking": "counters"}
PRODUCE = {"type": "produce", "player": "p1"}


def count(counter, by=1, player="p1"):
    return {"type": "count", "player": player, "counter": counter, "by": by}


@pytest.mark.parametrize(
    ("game", "events"),
    [
        ("mars", ["produce"]),
        ("guardians", ["end_turn"]),
        ("insecta", []),
        ("godzilla", ["end_phase", "end_round"]),
    ],
)
def test_the_catalogue_lists_the_events_of_the_whole_table(embedded_http, game, events):
    assert embedded_http.get(f"{API}/games/{game}/cards").json["table_events"] == events
    assert set(events) <= GAMES[game].shared_moves & {m.type for m in GAMES[game].move_types}


@pytest.mark.parametrize(
    ("game", "read", "unread", "event"),
    [
        ("mars", "steel_production", "steel", "produce"),
        ("mars", "energy", "heat", "produce"),
        ("guardians", "lands", "stones", "end_turn"),
        ("godzilla", "buildings", "energy", "end_round"),
    ],
)
def test_a_move_is_stale_after_another_phones_count_that_it_reads(
    embedded_http, game, read, unread, event
):
    guardians = {"players": {"p2": {"stones": 5}}} if game == "guardians" else None
    ada = Phone.start(embedded_http, game, options=COUNTERS, position=guardians)
    ben, move = ada.friend(), {"type": event, "player": "p1"}
    enter(ben, count(unread, player="p2"))
    enter(ada, count(read))
    assert ada.check(move, seen=0).status_code == 200
    enter(ben, count(read, player="p2"))
    assert problem(ada.check(move, seen=0)) == (409, "stale")
    assert problem(ada.move(move, seen=2)) == (409, "stale")
    assert ada.check(move, seen=3).status_code == 200
