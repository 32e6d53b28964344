"""Corrections, tested in every game without knowing its rules."""

from contextlib import closing
from dataclasses import dataclass

import pytest

from api.app import create_app
from tests.client import API, TableClient
from tests.contract.players.correcting_player import CorrectingPlayer, breach_codes
from tests.contract.summaries import assert_summarised
from tests.contract.support import NAMES, views_of
from tests.in_process import open_fast_store
from tests.wsgi_client import WsgiClient
from trackers.registry import GAMES

STEPS = 120


@dataclass
class PlayedGame:
    """A game with every kind of correction, and the replies that its table gave."""

    game: str
    names: tuple
    export: bytes
    views: dict
    states: list
    undone: list


@pytest.fixture(
    scope="module",
    # One worker takes all the tests of a played game, so that it is played only once.
    params=[
        pytest.param((game, size), marks=pytest.mark.xdist_group(f"{game.id} {size}"))
        for game in GAMES
        for size in (0, -1)
    ],
    ids=lambda each: f"{each[0].id}-{'most' if each[1] else 'fewest'}",
)
def played(request, tmp_path_factory):
    game, size = request.param
    names = NAMES[: game.seats[size]]
    with closing(open_fast_store(tmp_path_factory.mktemp("games"))) as store:
        phone = TableClient.start(WsgiClient(create_app(store)), game.id, names)
        player = CorrectingPlayer(phone, f"{game.id} {size} recovery")
        player.play(STEPS)
        assert set(player.done) == {"move", "adjust", "house_rule", "overrule", "undo", "amend"}
        player.undone.append(player.states.pop())
        phone.undo()
        assert_summarised(phone)
        export = phone.get("/export").data
        return PlayedGame(game.id, names, export, views_of(phone), player.states, player.undone)


def test_an_imported_export_equals_the_original(http, played):
    phone = TableClient.importing(http, played.export)
    assert views_of(phone) == played.views
    for state in reversed(played.undone):
        assert phone.redo().json["state"] == state
    assert phone.redo().json["code"] == "nothing_to_redo"
    for state in [*played.undone[1:], *played.states[:-10:-1]]:
        assert phone.undo().json["state"] == state


def test_undoing_everything_gives_the_opening_state(embedded_http, played):
    phone = TableClient.importing(embedded_http, played.export)
    for state in reversed(played.states[:-1]):
        assert phone.undo().json["state"] == state
    assert phone.undo().json["code"] == "nothing_to_undo"
    assert phone.history() == []
    assert phone.state() == TableClient.start(embedded_http, played.game, played.names).state()


def test_amending_a_move_to_itself_changes_nothing(embedded_http, played):
    phone = TableClient.importing(embedded_http, played.export)
    moves, score = phone.history(), phone.get("/score").json
    for each in moves[:: max(len(moves) // 12, 1)]:
        reply = phone.amend("replace", each["revision"], each["move"])
        assert reply.status_code == 201, (each, reply.json)
        assert reply.json["entry"]["changes"] == []
    assert (phone.state(), phone.get("/score").json) == (played.states[-1], score)
    assert [m | {"entry": 0} for m in phone.history()] == [m | {"entry": 0} for m in moves]


def test_an_amended_game_equals_the_game_played_that_way_from_the_start(embedded_http, played):
    phone = TableClient.importing(embedded_http, played.export)
    player = CorrectingPlayer(phone, f"{played.game} amendments")
    for _ in range(8):
        expected = [(each["revision"], each["move"]) for each in phone.history()]
        if amendment := player.amend():
            for edit in amendment, *amendment.get("settle", ()):
                at = [revision for revision, _ in expected].index(edit["target"])
                revision = phone.revision() if edit["op"] == "insert" else edit["target"]
                new = [] if edit["op"] == "remove" else [(revision, edit["move"])]
                expected[at : at + (edit["op"] != "insert")] = new
            for (revision, move), now in zip(expected, phone.history(), strict=True):
                assert now["revision"] == revision
                assert now["move"] | move | {"choices": []} == now["move"] | {"choices": []}
    assert player.done["amend"]

    fresh = TableClient.start(embedded_http, played.game, played.names)
    accepted = []
    for each in phone.steps():
        if fresh.move(each["move"], anyway=breach_codes(each)).status_code == 201:
            accepted.append(each)
        else:
            # Only a redundant move is refused, and it had no changes.
            assert each["changes"] == []
    for amended, replayed in zip(accepted, fresh.steps(), strict=True):
        for part in ("round", "move", "breaches", "changes", "workings", "totals"):
            assert amended[part] == replayed[part], (part, amended["revision"])
    assert fresh.state() == phone.state()
    for path in ("/score", "/earnings"):
        assert fresh.get(path).json == phone.get(path).json


def test_a_returned_state_is_a_valid_position(embedded_http, played):
    for state in played.states[::-4]:
        phone = TableClient.start(embedded_http, played.game, played.names, position=state)
        assert phone.state() == state
        for offer in phone.offers(state["active_player"] or "p1")[:2]:
            body = {"players": played.names, "position": state, "move": offer["move"]}
            check = embedded_http.post(f"{API}/games/{played.game}/checks", json=body).json
            del check["state"]
            assert (check.pop("unchecked"), check.pop("supposed")) == ([], {})
            assert check == phone.check(offer["move"]).json
