"""Random games, which test every game without knowing its rules."""

from contextlib import closing
from itertools import islice

from api.app import create_app
from api.http.schemas import Schemas
from api.tables import access
from api.tables.manager import Tables
from api.tables.workload import Workload
from tests.client import API
from tests.contract.summaries import assert_summarised
from tests.contract.support import (
    DEFAULT_SETUPS,
    EVERY_EXPANSION,
    LARGEST,
    SMALLEST,
    apply_json_changes,
    assert_translated,
    enter_move,
    for_setups,
    start_random_game,
    without_nulls,
)
from tests.openapi_checks import assert_matches_openapi
from tests.wsgi_client import WsgiClient
from trackers.core.model.moves import Move
from trackers.core.model.shapes import from_json
from trackers.registry import GAMES

MAX_MOVES = 3000


@for_setups(*DEFAULT_SETUPS, EVERY_EXPANSION)
def test_offered_moves_are_accepted_as_previewed_until_the_game_ends(embedded_http, setup):
    assert_played_as_previewed(*start_random_game(embedded_http, setup, "previews"))


def assert_played_as_previewed(phone, player):
    before = phone.get().json
    for move in islice(player.moves(), MAX_MOVES):
        check = phone.check(move).json
        assert phone.get().json == before, "A check changed the table."
        entry = enter_move(phone, move).json["entry"]
        assert (entry["move"], entry["changes"]) == (move, check["changes"])
        assert entry["breaches"] == []
        assert entry["summary"] == check["summary"]
        after = phone.get().json
        assert apply_json_changes(before["state"], entry["changes"]) == without_nulls(
            after["state"]
        )
        before = after

    assert_summarised(phone)
    score = phone.get("/score").json
    assert score["final"], f"The game did not end in {MAX_MOVES} moves."
    assert score == entry["score"]
    assert set(score["winners"]) <= set(score["scores"]) == set(after["state"]["players"])
    for seat_id, parts in score["scores"].items():
        assert parts.pop("total") == sum(parts.values())
        assert all(offer["verdict"] == "illegal" for offer in player.offers(seat_id))


@for_setups(*DEFAULT_SETUPS, EVERY_EXPANSION)
def test_a_refusal_changes_nothing_and_a_breach_can_be_recorded_anyway(embedded_http, setup):
    phone, player = start_random_game(embedded_http, setup, "refusals")
    refusals = 0
    for move in islice(player.moves(), 100):
        before = phone.get().json
        offers = player.offers(player.random.choice(sorted(before["state"]["players"])))
        if not_legal := [offer for offer in offers if offer["verdict"] != "legal"]:
            offer = player.pick(not_legal)
            reply = phone.move(offer["move"])
            assert (reply.status_code, reply.json["code"]) == (422, offer["verdict"])
            assert reply.json["breaches"] == offer["breaches"]
            assert phone.get().json == before
            assert_translated(reply.json)
            record_anyway(phone, reply.json, before["state"])
            refusals += 1
        enter_move(phone, move)
    assert refusals


@for_setups(*SMALLEST)
def test_a_stored_game_reopens_and_undo_restores_each_state(open_store, setup):
    with closing(open_store()) as store:
        phone, player = start_random_game(
            WsgiClient(create_app(store)), setup, type(store).__name__
        )
        states = [phone.state()]
        states += (enter_move(phone, m).json["state"] for m in islice(player.moves(), MAX_MOVES))
        log, score = phone.log(), phone.get("/score").json
    assert score["final"], f"The game did not end in {MAX_MOVES} moves."

    with closing(open_store()) as store:
        phone.http = WsgiClient(create_app(store))
        assert (phone.state(), phone.log(), phone.get("/score").json) == (states[-1], log, score)
        token_hash = access.sha256(phone.token)
        stored = Tables(store, GAMES).open(phone.table, token_hash, Workload()).state
        assert stored == played_in_memory(setup, log)

        for state in reversed(states[:-1]):
            assert phone.undo().json["state"] == state
        assert phone.undo().json["code"] == "nothing_to_undo"
        for state in states[1:]:
            assert phone.redo().json["state"] == state
        assert phone.get("/score").json == score


@for_setups(*LARGEST, EVERY_EXPANSION)
def test_replies_match_the_openapi_document(embedded_http, setup):
    phone, player = start_random_game(embedded_http, setup, "schemas")
    assert_matches_openapi(embedded_http.get(f"{API}/games/{setup.game.id}/cards"))
    seen = set()
    for move in islice(player.moves(), MAX_MOVES):
        # One example of each move type and choice kind is enough.
        form = {move["type"], *(choice["kind"] for choice in move.get("choices", ()))}
        if form <= seen:
            enter_move(phone, move)
            continue
        seen |= form
        assert_matches_openapi(phone.get("/options", player=move.get("player", "p1")))
        assert_matches_openapi(phone.check({**move, "choices": []}))
        assert_matches_openapi(enter_move(phone, move))
    assert_matches_openapi(phone.get())
    assert_matches_openapi(phone.get("/score"))
    assert_matches_openapi(phone.get("/log", after=phone.revision() - 1))


def record_anyway(phone, check, state):
    if check["question"] or not all(breach["recordable"] for breach in check["breaches"]):
        return
    codes = [breach["code"] for breach in check["breaches"]]
    entry = enter_move(phone, check["move"], anyway=codes).json["entry"]
    assert [breach["code"] for breach in entry["breaches"]] == codes
    assert phone.undo().json["state"] == state


def played_in_memory(setup, log):
    """The state that these moves give when it is never encoded or decoded."""
    game = setup.game
    state = game.start(setup.names, from_json(game.options_type, setup.options))
    moves = Schemas([game]).field(Move, "input")
    for entry in log:
        state = game.judge(state, moves.deserialize(entry["move"])).state
    return state
