"""Generated and mutated requests for every game: no 500, and replies match the OpenAPI document."""

import os
from contextlib import closing
from copy import deepcopy

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from api.app import create_app
from api.openapi import document
from tests.api.json_mutation import JSON, nested_keys
from tests.api.problems import status_and_code
from tests.client import API, TableClient
from tests.contract.players.correcting_player import CorrectingPlayer
from tests.contract.support import NAMES
from tests.in_process import open_fast_store
from tests.openapi_checks import assert_matches_openapi
from tests.seeds import SEED
from trackers.registry import GAMES

pytestmark = pytest.mark.slow

CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]
# For a longer search, multiply the number of examples: FUZZING_EFFORT=20 pytest ...
EFFORT = int(os.environ.get("FUZZING_EFFORT", 1))


def seeded(examples):
    limits = settings(
        max_examples=examples * EFFORT,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    return lambda test: seed(SEED)(limits(test))


@pytest.fixture(
    scope="module",
    params=[pytest.param(game, marks=pytest.mark.xdist_group(game.id)) for game in GAMES],
    ids=lambda game: game.id,
)
def game(request):
    return request.param


@pytest.fixture(scope="module")
def played_table(game, tmp_path_factory):
    """A table with every kind of entry, and a list of (state before, move)."""
    with closing(open_fast_store(tmp_path_factory.mktemp("games"))) as store:
        http = create_app(store, games=[game]).test_client()
        client = TableClient.start(http, game.id, NAMES[: max(game.seats[0], 2)])
        CorrectingPlayer(client, f"{game.id} fuzzing").play(20)
        steps = client.history()
        yield client, [(client.get(before=s["revision"]).json["state"], s["move"]) for s in steps]


def test_generated_requests_get_replies_that_match_the_document(game, played_table, monkeypatch):
    monkeypatch.setattr("api.tables.streams.LIFETIME_SECONDS", 0)
    client = TableClient.importing(played_table[0].http, played_table[0].get("/export").data)
    # Use only this game's document, so that generated requests pass validation more often.
    schema = schemathesis.openapi.from_dict(document([game]))
    schema.app = client.http.application
    operations = [operation.ok() for operation in schema.get_all_operations()]
    statuses = set()
    for operation in sorted(
        operations, key=lambda operation: operation.label == "DELETE /tables/{id}"
    ):
        # Only bodies differ between games. An import's body is slow to generate.
        is_shared = game is not GAMES[0] and not operation.body
        parameters = {"path_parameters": {"id": client.table}} if "{id}" in operation.path else {}
        modes = [operation.as_strategy(mode, **parameters) for mode in schemathesis.GenerationMode]

        @seeded(1 if is_shared else 3 if operation.path == "/imports" else 8)
        @given(st.one_of(modes))
        def send(case):
            reply = case.call(headers={"Authorization": f"Bearer {client.token}"})
            case.validate_response(reply, checks=CHECKS)
            statuses.add(reply.status_code)

        send()
    assert statuses >= {200, 201, 204, 400}


def mutated(data, body, source):
    """One value is removed, or replaced with junk or with a value from elsewhere in `source`."""
    body = deepcopy(body)
    node, key = data.draw(st.sampled_from(list(nested_keys(body))))
    others = [other[other_key] for other, other_key in nested_keys(source)]
    same_key = [other[other_key] for other, other_key in nested_keys(source) if other_key == key]
    match data.draw(st.sampled_from(["same_key", "same_key", "other", "junk", "remove"])):
        case "remove":
            del node[key]
        case "junk":
            node[key] = data.draw(JSON)
        case kind:
            node[key] = deepcopy(
                data.draw(st.sampled_from((kind == "same_key" and same_key) or others))
            )
    return body


def assert_handled(reply):
    if reply.status_code >= 400:
        assert status_and_code(reply)[0] < 500, reply.request.json
        assert_matches_openapi(reply)


@seeded(50)
@given(data=st.data())
def test_no_mutated_move_causes_a_server_error_even_if_recorded_anyway(game, played_table, data):
    original, steps = played_table
    state, move = data.draw(st.sampled_from(steps))
    names = [player["name"] for player in state["players"].values()]
    client = TableClient.start(original.http, game.id, names, position=state)
    before, move = client.get().json, mutated(data, move, [move for _, move in steps])
    assert_handled(check := client.check(move))
    codes = [breach["code"] for breach in check.json.get("breaches", ())]
    assert_handled(reply := client.move(move, anyway=codes))
    if reply.status_code == 201:
        assert client.get("/score").status_code == 200
        assert client.get("/options", player="p1").status_code == 200
        assert client.undo().json["state"] == before["state"]
    else:
        assert client.get().json == before


@seeded(25)
@given(data=st.data())
def test_no_mutated_export_causes_a_server_error_when_imported_or_used(played_table, data):
    http, export = played_table[0].http, played_table[0].get("/export").json
    assert_handled(reply := http.post(f"{API}/imports", json=mutated(data, export, export)))
    if reply.status_code == 201:
        client = TableClient(http, reply.json["id"], reply.json["token"])
        for path in "/history", "/log", "/score", "/score.csv", "/earnings", "/time", "/export":
            assert client.get(path).status_code == 200, path
        assert_handled(client.preview("remove", 1))
        assert_handled(client.undo())
