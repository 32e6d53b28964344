"""The OpenAPI document is up to date, is valid, and matches the real replies."""

import re

from openapi_spec_validator import OpenAPIV30SpecValidator, OpenAPIV31SpecValidator

from api.openapi import document
from tests.api.samples import END_GAME, corporation, project
from tests.client import API, TableClient
from tests.openapi_checks import OPENAPI_DOCUMENT, assert_matches_openapi, find_operation
from trackers.registry import GAMES
from trackers.service.operations import operations_for

CALCULATORS = [
    f"/games/{game.id}/{calculator.name}" for game in GAMES for calculator in game.calculators
]


def test_the_committed_document_is_the_one_served(embedded_http):
    advice = "Run: python -m api.openapi > openapi/openapi.json"
    is_current = document() == OPENAPI_DOCUMENT == embedded_http.get(f"{API}/openapi.json").json
    assert is_current, advice


def test_the_document_is_valid():
    OpenAPIV31SpecValidator(OPENAPI_DOCUMENT).validate()


def test_the_copy_for_the_docs_page_is_valid(embedded_http):
    copy = embedded_http.get(f"{API}/swagger.json").json
    OpenAPIV30SpecValidator(copy).validate()
    assert copy["paths"].keys() == OPENAPI_DOCUMENT["paths"].keys()


def test_the_docs_page_loads_everything_from_this_server(embedded_http):
    page = embedded_http.get(f"{API}/docs").text
    assert not re.search(r"""https?:|["'(]//""", re.sub(r'xmlns\S*="[^"]*"', "", page))
    files = re.findall(r'(?:src=|href=|url: )"([^"]+)"', page)
    assert f"{API}/swagger.json" in files
    for file in files:
        with embedded_http.get(file) as reply:
            assert reply.status_code == 200, file


def example(path):
    return OPENAPI_DOCUMENT["paths"][path]["post"]["requestBody"]["content"]["application/json"][
        "example"
    ]


def test_the_examples_in_the_document_are_accepted(embedded_http):
    client = TableClient.start(embedded_http, **example("/tables"))
    for path, status in ("/checks", 200), ("/moves", 201), ("/amendments", 200), ("/undo", 201):
        assert client.post(path, **example("/tables/{id}" + path)).status_code == status


def test_every_routes_reply_matches_the_document(embedded_http):
    http = embedded_http
    created = http.post(f"{API}/tables", json={"game": "mars", "players": ["Ada", "Ben"]})
    client = TableClient(http, created.json["id"], created.json["token"])
    cards = http.get(f"{API}/games/mars/cards")
    exchanges = [
        (201, created),
        (200, cards),
        (
            304,
            http.get(f"{API}/games/mars/cards", headers={"If-None-Match": cards.headers["ETag"]}),
        ),
        (200, http.get(f"{API}/games")),
        (200, http.get(f"{API}/games/mars/words")),
        (201, http.post(f"{API}/joins", json={"code": created.json["code"]})),
        (200, http.post(f"{API}/recoveries/80", json={}, headers={"Origin": "http://localhost"})),
        (201, client.move(corporation("p1"), id="twice")),
        (200, client.move(corporation("p1"), id="twice")),
        (201, client.move(corporation("p2"))),
        (201, client.move(project(player="p2"), anyway=["out_of_turn"])),
        (422, client.move(project("city", "p2"))),
        (400, client.move({})),
        (200, client.check(project("city"))),
        (200, client.get("/options", player="p1", cards="comet")),
        (201, client.undo()),
        (201, client.redo()),
        (409, client.redo()),
        (200, client.preview("remove", 1)),
        (200, client.preview("insert", 3, project("city"))),
        (422, client.amend("insert", 3, project("city"))),
        (201, client.amend("replace", 1, corporation("p1", "ecoline", 10))),
        (
            201,
            client.move({"type": "adjust", "edits": [{"op": "set", "key": "oxygen", "value": 3}]}),
        ),
        *((200, client.get(path)) for path in ("", "/log", "/score", "/invitation", "/history")),
        *((200, client.get(path)) for path in ("/score.csv", "/export")),
        (201, http.post(f"{API}/imports", json=client.get("/export").json)),
        *(
            (200, http.post(f"{API}/games/mars/{name}", json=example(f"/games/{{game}}/{name}")))
            for name in ("checks", "scores", "scores.csv")
        ),
        *((200, client.get(path)) for path in ("/earnings", "/time", "/standings", "/forecasts")),
        *((200, client.get(path)) for path in ("/devices", "/steps")),
        (204, client.send("PUT", "/seat", json={"players": ["p1"]})),
        *((201, client.post(path)) for path in ("/watchers", "/invitation")),
        (204, client.send("DELETE", "/devices/d2")),
        *((200, http.post(API + path, json=example(path))) for path in CALCULATORS),
        (201, client.move(END_GAME)),
        *((status, client.post("/rematch", players=["Ben", "Ada"])) for status in (201, 200)),
        (200, client.get("/rematch")),
        (200, client.get("/departure")),
        *((204, client.send(method, "/departure")) for method in ("PUT", "DELETE")),
        (204, client.send("DELETE")),
        (404, client.get("/events")),
    ]
    for status, reply in exchanges:
        assert reply.status_code == status, reply.request
        assert_matches_openapi(reply)
    documented = {
        (path, method) for path, methods in OPENAPI_DOCUMENT["paths"].items() for method in methods
    }
    assert {find_operation(reply.request) for _, reply in exchanges} == documented


def test_the_server_serves_every_operation_of_the_service():
    paths = document()["paths"]
    for operation in operations_for(GAMES):
        assert operation.method.lower() in paths[operation.path.replace("<", "{").replace(">", "}")]
