"""Exporting and importing a game."""

import json

import pytest

from api.tables import access
from tests.api.problems import field_errors, status_and_code
from tests.api.samples import enter, start_in_action_phase
from tests.client import API, TableClient
from tests.trackers.mars.scenario import adjust, mat, project, sell
from trackers.core.formats import FORMAT
from trackers.mars.model.face import UNLISTED_CARD_PREFIX


@pytest.fixture
def client(http):
    client = enter(
        start_in_action_phase(http, mat(name="千尋")), sell(), adjust(("set", "oxygen", 3)), sell()
    )
    client.amend("replace", 1, project("power_plant"))
    client.undo()
    return client


def post_import(http, data):
    return http.post(f"{API}/imports", data=data, content_type="application/json")


def test_an_import_ignores_bom_line_endings_indentation_and_key_order(client):
    export = client.get("/export")
    indented = json.dumps(export.json, indent="\t", ensure_ascii=False)
    for data in (
        export.text.encode("utf-8-sig"),
        (indented + "\n").replace("\n", "\r\n"),
        json.dumps(export.json, indent=2, sort_keys=True),
    ):
        assert TableClient.importing(client.http, data).get("/export").json == export.json


def test_an_export_holds_no_credential_and_an_import_gets_its_own(client, store):
    friend, invitation = client.friend(), store.invitation(client.table)
    export = client.get("/export").text
    tokens = client.token, friend.token
    codes = invitation.code, access.format_code(invitation.code), invitation.secret
    assert not [s for s in (*tokens, *map(access.sha256, tokens), *codes) if s in export]
    copy = TableClient.importing(client.http, export)
    assert copy.get("/invitation").json["code"] not in codes
    assert status_and_code(TableClient(client.http, copy.table, client.token).get()) == (
        404,
        "no_such_table",
    )


def test_a_truncated_or_foreign_file_is_rejected_and_nothing_is_stored(client, store):
    export = client.get("/export").data
    for data in b"", export[:-1], export[: len(export) // 2], b"Player,Total\r\n":
        assert field_errors(post_import(client.http, data)) == {"": "invalid_json"}
    for data in b"[]", b'{"version": 1}', client.get().data:
        assert field_errors(post_import(client.http, data)) == {"format": "not_an_export"}
    assert list(store.tables()) == [client.table]


DELETED = object()
ALTERATIONS = [
    ("version", FORMAT + 1, "version", "newer_export"),
    ("game", "chess", "game", "not_one_of"),
    ("entries.4", DELETED, "state", "not_reached"),
    ("entries.1", DELETED, "entries.1.revision", "does_not_follow"),
    ("state.oxygen", 4, "state", "not_reached"),
    ("opening.oxygen", 1, "entries.1.changes.0", "does_not_follow"),
    ("opening.first_player", "p3", "opening.first_player", "not_one_of"),
    ("entries.1.changes.0.after", 15, "entries.1.changes.0", "out_of_range"),
    ("entries.1.changes.0.key", "ozone", "entries.1.changes.0", "unknown_key"),
    ("entries.0.move.player", "p9", "entries.0.move.player", "not_one_of"),
    ("entries.4.target", 2, "entries.4.target", "does_not_follow"),
    ("entries.3.amended.0.target", 9, "entries.3.amended", "no_such_move"),
]


def test_an_inconsistent_or_newer_file_is_refused_with_the_cause(client, store):
    for path, value, field, code in ALTERATIONS:
        node = document = client.get("/export").json
        *parts, name = (int(part) if part.isdigit() else part for part in path.split("."))
        for part in parts:
            node = node[part]
        node[name] = value
        if value is DELETED:
            del node[name]
        assert field_errors(post_import(client.http, json.dumps(document))) == {field: code}, path
    assert list(store.tables()) == [client.table]


def test_brackets_in_strings_do_not_count_towards_the_import_limit(embedded_http, monkeypatch):
    export = (
        start_in_action_phase(embedded_http, mat(name='\\"' + "[" * 30 + "\\")).get("/export").data
    )
    bracket_count = export.count(b"[") + export.count(b"{") - 2 * 30
    for limit, status in ((bracket_count, 201), (bracket_count - 1, 400)):
        monkeypatch.setattr("trackers.service.parsing.MAX_CONTAINERS", limit)
        assert post_import(embedded_http, export).status_code == status


def test_a_move_cannot_make_a_state_too_large_to_import(embedded_http):
    face = {"name": "Ours", "kind": "automated", "cost": 1}
    cards = {f"{UNLISTED_CARD_PREFIX}{n}": {"face": face} for n in range(1, 401)}
    client = start_in_action_phase(embedded_http, mat() | {"cards": cards})
    one_more = adjust(("set", "players.p1.cards.trees", {}))
    assert field_errors(client.move(one_more)) == {"players.p1.cards": "list_length"}
    assert post_import(embedded_http, client.get("/export").data).status_code == 201
