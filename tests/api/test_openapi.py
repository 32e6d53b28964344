"""The published document is current, valid and true."""

import re

from openapi_spec_validator import OpenAPIV30SpecValidator, OpenAPIV31SpecValidator

from api.openapi import document
from tests.api.samples import END, corporation, project
from tests.client import API, Phone
from tests.published import DOCUMENT, assert_as_published, operation_of
from trackers.registry import GAMES

CALCULATORS = [f"/games/{game.id}/{each.name}" for game in GAMES for each in game.calculators]


def test_the_committed_document_is_the_one_served(embedded_http):
    advice = "Run: python -m api.openapi > openapi/openapi.json"
    is_current = document() == DOCUMENT == embedded_http.get(f"{API}/openapi.json").json
    assert is_current, advice


def test_the_document_is_valid():
    OpenAPIV31SpecValidator(DOCUMENT).validate()


def test_the_copy_for_the_docs_page_is_valid(embedded_http):
    copy = embedded_http.get(f"{API}/swagger.json").json
    OpenAPIV30SpecValidator(copy).validate()
    assert copy["paths"].keys() == DOCUMENT["paths"].keys()


def test_the_docs_page_loads_everything_from_this_server(embedded_http):
    page = embedded_http.get(f"{API}/docs").text
    assert not re.search(r"""https?:|["'(]//""", re.sub(r'xmlns\S*="[^"]*"', "", page))
    files = re.findall(r'(?:src=|href=|url: )"([^"]+)"', page)
    assert f"{API}/swagger.json" in files
    for file in files:
        with embedded_http.get(file) as reply:
            assert reply.status_code == 200, file


def example(path):
    return DOCUMENT["paths"][path]["post"]["requestBody"]["content"]["application/json"]["example"]


def test_the_examples_in_the_document_are_accepted(embedded_http):
    phone = Phone.start(embedded_http, **example("/tables"))
    for path, status in ("/checks", 200), ("/moves", 201), ("/amendments", 200), ("/undo", 201):
        assert phone.post(path, **example("/tables/{id}" + path)).status_code == status


def test_every_route_replies_as_published(embedded_http):
    http = embedded_http
    created = http.post(f"{API}/tables", json={"game": "mars", "players": ["Ada", "Ben"]})
    phone = Phone(http, created.json["id"], created.json["token"])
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
        (201, phone.move(corporation("p1"), id="twice")),
        (200, phone.move(corporation("p1"), id="twice")),
        (201, phone.move(corporation("p2"))),
        (201, phone.move(project(player="p2"), anyway=["out_of_turn"])),
        (422, phone.move(project("city", "p2"))),
        (400, phone.move({})),
        (200, phone.check(project("city"))),
        (200, phone.get("/options", player="p1", cards="comet")),
        (201, phone.undo()),
        (201, phone.redo()),
        (409, phone.redo()),
        (200, phone.preview("remove", 1)),
        (200, phone.preview("insert", 3, project("city"))),
        (422, phone.amend("insert", 3, project("city"))),
        (201, phone.amend("replace", 1, corporation("p1", "ecoline", 10))),
        (
            201,
            phone.move({"type": "adjust", "edits": [{"op": "set", "key": "oxygen", "value": 3}]}),
        ),
        *((200, phone.get(path)) for path in ("", "/log", "/score", "/invitation", "/history")),
        *((200, phone.get(path)) for path in ("/score.csv", "/export")),
        (201, http.post(f"{API}/imports", json=phone.get("/export").json)),
        *(
            (200, http.post(f"{API}/games/mars/{name}", json=example(f"/games/{{game}}/{name}")))
            for name in ("checks", "scores", "scores.csv")
        ),
        *((200, phone.get(path)) for path in ("/earnings", "/standings", "/forecasts")),
        *((200, phone.get(path)) for path in ("/devices", "/steps")),
        (204, phone.send("PUT", "/seat", json={"players": ["p1"]})),
        *((201, phone.post(path)) for path in ("/watchers", "/invitation")),
        (204, phone.send("DELETE", "/devices/d2")),
        *((200, http.post(API + path, json=example(path))) for path in CALCULATORS),
        (201, phone.move(END)),
        *((status, phone.post("/rematch", players=["Ben", "Ada"])) for status in (201, 200)),
        (200, phone.get("/rematch")),
        (200, phone.get("/departure")),
        *((204, phone.send(method, "/departure")) for method in ("PUT", "DELETE")),
        (204, phone.send("DELETE")),
        (404, phone.get("/events")),
    ]
    for status, reply in exchanges:
        assert reply.status_code == status, reply.request
        assert_as_published(reply)
    published = {
        (path, method) for path, methods in DOCUMENT["paths"].items() for method in methods
    }
    assert {operation_of(reply.request) for _, reply in exchanges} == published
