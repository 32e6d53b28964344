"""Messages are in the language that Accept-Language asks for."""

import re

import pytest

from tests.api.samples import corporation, project, start_with_corporations
from tests.client import API, TableClient
from tests.trackers.mars.scenario import adjust, play

JAPANESE = {"Accept-Language": "ja"}


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("", "en"),
        ("ja-JP,ja;q=0.9,en;q=0.8", "ja"),
        ("en;q=0.5, JA", "ja"),
        ("fr, ja;q=0.1", "ja"),
        ("ja;q=0", "en"),
        ("jam, en;q=0.5", "en"),
        ("*", "en"),
        (";;q=,", "en"),
    ],
)
def test_the_most_preferred_supported_language_is_chosen(embedded_http, header, language):
    reply = embedded_http.get(f"{API}/games/mars/words", headers={"Accept-Language": header})
    assert reply.json["language"] == language
    assert "Accept-Language" in reply.vary


def test_problems_breaches_and_questions_are_translated_but_codes_are_not(embedded_http):
    client = start_with_corporations(embedded_http)
    body = {"id": "a", "move": project("city", "p2")}
    refusal = client.send("POST", "/moves", json=body, headers=JAPANESE).json
    (breach,) = refusal["breaches"]
    assert (refusal["code"], breach["code"]) == ("illegal", "out_of_turn")
    malformed = client.send("POST", "/moves", json={}, headers=JAPANESE).json
    sentences = refusal["title"], breach["message"], refusal["question"]["message"]
    assert not any(text.isascii() for text in (*sentences, malformed["errors"][0]["message"]))


def test_each_reader_gets_a_stored_breach_in_their_own_language(embedded_http):
    client = start_with_corporations(embedded_http)
    client.move(project(player="p2"), anyway=["out_of_turn"])
    assert client.log()[-1]["breaches"][0]["message"] == "It is Ada's turn."
    message = client.send("GET", "/log", headers=JAPANESE).json["entries"][-1]["breaches"][0]
    assert "Ada" in message["message"]
    assert not message["message"].isascii()


def test_a_players_name_is_not_treated_as_a_template(embedded_http):
    client = TableClient.start(embedded_http, players=["$phase {0} %s", "Ben"])
    for player in ("p1", "p2"):
        client.move(corporation(player))
    breach = client.check(project(player="p2")).json["breaches"][0]
    assert breach["message"] == "It is $phase {0} %s's turn."


def test_a_truncated_file_is_rejected_without_the_parsers_english_message(embedded_http):
    reply = embedded_http.post(
        f"{API}/imports", data='{"format":', content_type="application/json", headers=JAPANESE
    )
    assert not re.search("[a-z]", reply.json["detail"] + reply.json["errors"][0]["message"])


@pytest.mark.parametrize(
    ("move", "message", "detail"),
    [
        (
            adjust(("set", "oxygen", 15)),
            "Must be from 0 to 14.",
            "move.edits.0: oxygen: Must be from 0 to 14.",
        ),
        (
            project(player="p3"),
            "This is not one of the choices.",
            "move.player: Must be one of: p1, p2.",
        ),
        (
            play("unknown_2eed8235"),
            "There is no such card here.",
            "move.card: “unknown_2eed8235” is not a project card.",
        ),
    ],
)
def test_a_field_error_has_a_message_for_players_with_no_path_or_id(
    embedded_http, move, message, detail
):
    refusal = start_with_corporations(embedded_http).check(move).json
    assert (refusal["errors"][0]["message"], refusal["detail"]) == (message, detail)
