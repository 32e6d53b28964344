"""Tables of counters, tested in every game without knowing its rules."""

from itertools import islice

from tests.client import API, TableClient
from tests.contract.players.correcting_player import CorrectingPlayer
from tests.contract.players.counter_player import (
    CounterPlayer,
    count,
    counters_of,
    set_tracking,
)
from tests.contract.players.random_player import RandomPlayer
from tests.contract.summaries import assert_summarised
from tests.contract.support import (
    DEFAULT_SETUPS,
    EVERY_EXPANSION,
    SMALLEST,
    apply_json_changes,
    assert_translated,
    enter_move,
    for_setups,
    views_of,
    without_nulls,
)
from tests.openapi_checks import assert_matches_openapi
from trackers.core.languages import LANGUAGES

STEPS = 60


def key_of(counter, player):
    return f"players.{player}.{counter['key']}" if counter["of"] == "player" else counter["key"]


def start(http, setup):
    options = setup.options | {"tracking": "counters"}
    return TableClient.start(http, setup.game.id, setup.names, options=options)


def hand_in(phone):
    (offer,) = phone.get("/options", player="p1", types="hand_in_sheet").json["offers"]
    return offer["move"]


@for_setups(*DEFAULT_SETUPS, EVERY_EXPANSION)
def test_a_game_of_counters_survives_corrections_and_ends_with_its_sheet(embedded_http, setup):
    phone = start(embedded_http, setup)
    player = CounterPlayer(phone, f"{setup.id} counters")
    player.play_without_ending(STEPS)
    for tracking in ("counters", "full", "counters"):
        if phone.state()["tracking"] != tracking:
            player.enter("depth", set_tracking(tracking))
    assert player.done.keys() >= {"count", "depth", "undo", "amend"}

    state = player.states[0]
    for entry in phone.log():
        state = apply_json_changes(state, entry["changes"])
    assert state == without_nulls(phone.state())

    assert_matches_openapi(phone.get("/options", player="p1"))
    ending = hand_in(phone)
    standalone = embedded_http.post(f"{API}/games/{setup.game.id}/scores", json=ending["sheet"])
    if standalone.json["final"]:
        assert_matches_openapi(player.record("end", phone.move(ending)))
        score = phone.get("/score").json
        assert all(score[part] == standalone.json[part] for part in ("final", "scores", "winners"))
    else:
        # This game ends only when somebody wins, so its counters must be able to cause a win.
        assert phone.move(ending).json["breaches"][0]["code"] == "sheet_undecided"
        for counter in player.counters * 8:
            if not phone.get("/score").json["final"]:
                player.enter("count", count(counter, "p1"))
        assert phone.get("/score").json["winners"]
    assert phone.move(count(player.counters[0], "p1")).status_code == 422
    assert_summarised(phone)

    copy = TableClient.importing(embedded_http, phone.get("/export").data)
    assert views_of(copy) == views_of(phone)
    for state in reversed(player.states[:-1]):
        assert copy.undo().json["state"] == state


@for_setups(*SMALLEST, EVERY_EXPANSION)
def test_a_full_game_can_switch_to_counters_and_back_at_any_point(embedded_http, setup):
    phone = TableClient.start(embedded_http, setup.game.id, setup.names, options=setup.options)
    player = RandomPlayer(phone, f"{setup.id} dropping")
    seen_cases = set()
    for move in islice(player.moves(), 80):
        before = phone.state()
        if (case := (before["phase"], move["type"])) not in seen_cases:
            seen_cases.add(case)
            enter_move(phone, set_tracking("counters"))
            if not phone.get("/score").json["final"]:
                assert phone.check(hand_in(phone)).status_code == 200
                assert enter_move(phone, set_tracking("full")).json["state"]["backfilling"]
                assert phone.get("/score").json["final"] or player.legal_offers()
                phone.undo()
            assert phone.undo().json["state"] == before
        enter_move(phone, move)


@for_setups(*SMALLEST, EVERY_EXPANSION)
def test_each_counter_has_a_name_and_a_minimum(embedded_http, setup):
    phone = start(embedded_http, setup)
    player = CorrectingPlayer(phone, "floors")
    for language in LANGUAGES:
        headers = {"Accept-Language": language}
        words = embedded_http.get(f"{API}/games/{setup.game.id}/words", headers=headers).json
        assert {f"counter.{each['id']}" for each in counters_of(phone)} <= words["words"].keys()
    for counter in counters_of(phone):
        move = count(counter, "p1", -999)
        while (check := phone.check(move).json)["question"]:
            move = player.with_next_answer(check)
        assert check["verdict"] == "illegal", counter
        assert_translated(check)


@for_setups(*SMALLEST)
def test_two_phones_conflict_only_over_the_same_counter(embedded_http, setup):
    ada = start(embedded_http, setup)
    ben = ada.friend()
    simple_moves = []
    for counter in counters_of(ada):
        for seat in list(ada.state()["players"])[: 2 if counter["of"] == "player" else 1]:
            check = ada.check(count(counter, seat)).json
            keys = [change["key"] for change in check["changes"]]
            if check["verdict"] == "legal" and set(keys) == {key_of(counter, seat)}:
                simple_moves.append(check["move"])
    assert len(simple_moves) > 1
    enter_move(ada, simple_moves[0])
    enter_move(ada, simple_moves[0])
    ada.undo()
    for move in simple_moves[1:]:
        enter_move(ben, move, seen=0)
    assert ben.move(simple_moves[0], seen=0).json["code"] == "stale"
