"""Every entry has a one-line summary, which is never stored."""

import json
from string import Template

import pytest

from tests.api.problems import field_errors
from tests.api.samples import enter, project, start_with_corporations
from tests.client import TableClient
from tests.trackers.mars.scenario import adjust, waive
from trackers.core.model.shapes import hints_of, shape_of
from trackers.registry import GAMES
from trackers.service.language import words_for

JAPANESE = {"Accept-Language": "ja"}


def summaries(entries):
    return [entry["summary"] for entry in entries]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_every_move_types_summary_uses_only_its_required_fields(game):
    words = words_for("en", game.id)
    for kind in game.move_types:
        placeholders = Template(words[f"move.{kind.type}"]).get_identifiers()
        required_fields = {
            name for name, hint in hints_of(kind).items() if not shape_of(hint).optional
        }
        assert set(placeholders) <= required_fields, kind.type


def test_undo_redo_and_amendment_summaries_name_their_target(embedded_http):
    client = enter(start_with_corporations(embedded_http), project())
    assert client.undo().json["entry"]["summary"] == "Undone: Ada: Power Plant project"
    client.redo()
    client.amend("replace", 3, project("asteroid"))
    client.undo()
    client.amend("remove", 3)
    client.move(waive("out_of_turn"))
    assert summaries(client.log()[4:]) == [
        "Redone: Ada: Power Plant project",
        "Replaced with Ada: Asteroid project",
        "Undone: Replaced with Ada: Asteroid project",
        "Removed Ada: Power Plant project",
        "Not checked: Turn order",
    ]
    assert summaries(client.get("/history").json["traces"]) == [
        "Ada: Power Plant project",
        "Replaced with Ada: Asteroid project",
    ]
    assert summaries(client.steps()) == summaries(client.history())
    assert b'"summary"' not in client.get("/export").data


@pytest.mark.parametrize(
    ("game", "edit", "expected"),
    [
        ("mars", ("shift", "players.p1.production.steel", 2), "Steel production +2"),
        ("mars", ("set", "players.p2.terraform_rating", 9), "Ben: Terraform rating → 9"),
        ("mars", ("set", "players.p1.cards.birds", {}), "Birds added"),
        ("mars", ("set", "tiles.A2", {"kind": "ocean"}), "Ocean on A2"),
        ("mars", ("set", "milestones.mayor", "p2"), "Mayor (Milestones) → Ben"),
        ("guardians", ("set", "phase", "organise"), "Phase → Draw and organise"),
        (
            "godzilla",
            ("set", "box.special_reach.megalon_throw", 2),
            "Spaces for Megalon's “Throw” → 2",
        ),
        ("insecta", ("set", "box.researchers.merian", {}), "the record"),
        (
            "insecta",
            ("set", "players.p1.collection.0,0", {"kind": "insect", "continent": "asia"}),
            "Place: Insect from Asia (the first cell)",
        ),
    ],
)
def test_a_corrections_summary_names_the_value_or_piece_and_its_owner(
    embedded_http, game, edit, expected
):
    check = TableClient.start(embedded_http, game).check(adjust(edit, player="p1")).json
    assert check.get("summary") == f"Ada: Corrected: {expected}", check


def test_players_text_is_not_translated_or_expanded(embedded_http):
    client = TableClient.start(embedded_http, players=["$what", "birds"])
    moves = {
        "birds: 称号「ants」": {"type": "claim_unlisted_milestone", "player": "p2", "name": "ants"},
        "$what: 修正: 酸素濃度 +1 (${who})": adjust(
            ("shift", "oxygen", 1), player="p1", note="${who}"
        ),
    }
    for expected, move in moves.items():
        assert (
            client.send("POST", "/checks", JAPANESE, json={"move": move}).json["summary"]
            == expected
        )


@pytest.mark.parametrize(
    ("stored", "expected"),
    [
        ({"type": "standard_project", "player": "p1", "scheme": [7]}, "Ada: standard_project"),
        ({"type": "play_card", "player": "p1", "card": "unknown_1"}, "Ada: Unlisted card"),
        (adjust(("set", "gone", 1), ("shift", "oxygen", {})), "Corrected: the record"),
    ],
)
def test_a_stored_move_that_no_longer_parses_still_has_a_summary(embedded_http, stored, expected):
    export = enter(start_with_corporations(embedded_http), project()).get("/export").json
    export["entries"][-1]["move"] = stored
    client = TableClient.importing(embedded_http, json.dumps(export))
    assert client.log()[-1]["summary"] == client.history()[-1]["summary"] == expected


def test_a_streams_summary_parameter_must_be_a_boolean(embedded_http):
    reply = start_with_corporations(embedded_http).get("/events", summary="yes")
    assert field_errors(reply) == {"summary": "not_a_boolean"}
