"""The order of counts and events of the whole table, when several phones enter them."""

import pytest

from tests.client import API
from trackers.registry import GAMES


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
