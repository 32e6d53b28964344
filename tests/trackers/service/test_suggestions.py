"""The error for an unknown id suggests similar ids."""

from difflib import SequenceMatcher

import pytest

from tests.client import API
from tests.trackers.service.memory_host import ServiceClient
from trackers.core.model.name_matching import MAX_COMPARED, closest_ids

CITY = {"type": "standard_project", "project": "city"}


def check_errors(game, move, http=None, **rest):
    body = {"players": ["Ada", "Ben"], "move": {"player": "p1"} | move} | rest
    return (http or ServiceClient()).post(f"{API}/games/{game}/checks", json=body).json["errors"]


@pytest.mark.parametrize("typed", ["Trees", "060", "60", "#060", "tress", "樹木", "ＴＲＥＥＳ "])
def test_a_card_is_found_by_its_name_its_number_or_a_misspelling(embedded_http, typed):
    move = {"type": "play_card", "card": typed}
    [error] = check_errors("mars", move, embedded_http)
    assert error["nearest"][0] == "trees"
    assert "Nearest: trees" in error["detail"]
    assert "trees" not in error["message"]
    assert check_errors("mars", move) == [error]


@pytest.mark.parametrize(
    ("game", "move", "expected"),
    [
        ("mars", {"type": "playcard"}, "play_card"),
        ("mars", {"type": "card_action", "card": "Search For Life"}, "search_for_life"),
        ("mars", {"type": "claim_milestone", "milestone": "major"}, "mayor"),
        ("mars", {"type": "claim_milestone", "milestone": "総督"}, "mayor"),
        ("mars", {"type": "standard_project", "project": "Power Plant"}, "power_plant"),
        ("mars", CITY | {"choices": [{"kind": "space", "tile": "city", "space": "c4"}]}, "C4"),
        ("mars", CITY | {"choices": [{"kind": "space", "tile": "city", "space": "C-4"}]}, "C4"),
        ("mars", {"type": "house_rule", "code": "out_of_trun"}, "out_of_turn"),
        (
            "mars",
            {"type": "choose_corporation", "corporation": "tharsis", "cards_bought": 0},
            "tharsis_republic",
        ),
        ("guardians", {"type": "ranged_attack", "card": "minotaur"}, "minataur"),
        ("guardians", {"type": "lay_terrain", "space": "a2", "card": "沼"}, "swamp"),
        ("guardians", {"type": "stay", "space": "A2"}, "a2"),
        ("insecta", {"type": "choose_researcher", "researcher": "Merian"}, "merian"),
        ("godzilla", {"type": "play_card", "card": "heatray"}, "heat_ray"),
        ("godzilla", {"type": "resolve_event", "event": "Rush Hour"}, "rush_hour"),
    ],
)
def test_every_kind_of_id_gets_a_suggestion(game, move, expected):
    assert check_errors(game, move)[0]["nearest"][0] == expected


def test_ids_in_a_position_and_in_options_get_suggestions():
    move, position = {"type": "pass"}, {"players": {"p1": {"cards": {"Birds": {}}}}}
    assert check_errors("mars", move, position=position)[0]["nearest"] == ["birds"]
    assert check_errors("mars", move, options={"board": "helas"})[0]["nearest"] == ["hellas"]


def test_a_game_is_found_by_its_name(embedded_http):
    problem = embedded_http.get(f"{API}/games/terraforming-mars/cards").json
    assert problem["detail"].endswith("Nearest: mars.")
    problem = embedded_http.post(f"{API}/tables", json={"game": "ゴジラ", "players": ["A"]}).json
    assert problem["errors"][0]["nearest"] == ["godzilla"]


@pytest.mark.parametrize("typed", ["qqqqqqqq", "999", "Ecoline", "!?", "", "x" * 100_000], ids=len)
def test_nothing_is_suggested_when_no_id_is_similar(typed):
    assert check_errors("mars", {"type": "play_card", "card": typed})[0]["nearest"] == []


def test_the_number_and_length_of_compared_names_are_capped(monkeypatch):
    compared = []
    monkeypatch.setattr(
        SequenceMatcher, "ratio", lambda matcher: compared.append(len(matcher.a)) or 0.0
    )
    closest_ids("ab" * 50_000, ((str(n), f"{'ab' * 18}{n}") for n in range(2000)))
    assert compared == [60] * MAX_COMPARED
