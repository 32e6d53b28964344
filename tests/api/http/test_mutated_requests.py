"""Randomly mutated requests never cause a 500, and a rejected one changes nothing."""

from copy import deepcopy

import pytest
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st

from tests.api.json_mutation import JSON, TEXT, nested_keys
from tests.api.problems import status_and_code
from tests.api.samples import start_with_corporations
from tests.client import API
from tests.seeds import SEED

pytestmark = pytest.mark.slow

OCEAN = {"kind": "space", "tile": "ocean", "space": "nowhere"}

SKIP_REMOVAL = {"kind": "skip", "effect": "remove"}
COMET = {
    "type": "play_card",
    "player": "p1",
    "card": "comet",
    "payment": {"megacredits": 21},
    "choices": [{**OCEAN, "space": "A2"}, SKIP_REMOVAL],
}
NEUTRAL = {"C1": "city", "C2": "greenery", "G1": "city", "G2": "greenery"}
SOLO = {"neutral_tiles": [{"tile": tile, "space": space} for space, tile in NEUTRAL.items()]}
REQUESTS = [
    ("/tables", {"game": "mars", "players": ["Ada"], "options": SOLO}),
    ("/joins", {"code": "0" * 32}),
    ("/tables/{id}/checks", {"move": COMET, "anyway": []}),
    ("/tables/{id}/moves", {"id": "a", "seen": 2, "move": COMET, "anyway": ["underpaid"]}),
    ("/tables/{id}/undo", {"id": "b", "seen": 2}),
]


def post(client, path, body):
    headers = {"Authorization": f"Bearer {client.token}"}
    return client.http.post(API + path.format(id=client.table), json=body, headers=headers)


def test_the_requests_to_be_mutated_are_well_formed(embedded_http):
    replies = [post(start_with_corporations(embedded_http), path, body) for path, body in REQUESTS]
    assert [reply.status_code for reply in replies] == [201, 404, 200, 201, 201]


@pytest.mark.parametrize(("path", "body"), REQUESTS, ids=[path for path, _ in REQUESTS])
@seed(SEED)
@settings(
    max_examples=120,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
@given(data=st.data())
def test_no_mutated_request_causes_a_server_error(embedded_http, path, body, data):
    client, body = start_with_corporations(embedded_http), deepcopy(body)
    node, key = data.draw(st.sampled_from(list(nested_keys(body))))
    match data.draw(st.sampled_from(["replace", "replace_with_text", "remove", "rename"])):
        case "replace":
            node[key] = data.draw(JSON)
        case "replace_with_text":
            node[key] = data.draw(TEXT)
        case "rename" if isinstance(node, dict):
            node[data.draw(TEXT)] = node.pop(key)
        case _:
            del node[key]
    before = client.get().json
    reply = post(client, path, body)
    if reply.status_code >= 400:
        assert status_and_code(reply)[0] < 500
        assert client.get().json == before
        assert not [
            error for error in reply.json["errors"] if error["message"].startswith("field.")
        ]
