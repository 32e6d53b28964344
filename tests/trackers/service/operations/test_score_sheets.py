"""Scoring with no table, and the score sheet as CSV."""

import csv
import io

import pytest

from tests.api.problems import field_errors
from tests.api.samples import enter, start_in_action_phase
from tests.client import API, TableClient
from tests.trackers.mars.scenario import mat, play, tiles


def player(name="Ada", **figures):
    return {"name": name, "terraform_rating": 30} | figures


def post_score_sheet(http, *players, **sheet):
    return http.post(f"{API}/games/mars/scores", json={"players": players, **sheet})


def csv_rows(reply):
    assert reply.mimetype == "text/csv"
    assert reply.data.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(reply.data.decode("utf-8-sig"))))


def test_a_sheet_of_sums_is_added_up_with_its_awards(embedded_http):
    sums = {"milestones": 2, "greeneries": 4, "city_points": 6, "card_points": -1}
    score = post_score_sheet(
        embedded_http,
        player(award_figures={"banker": -2, "miner": 3}, **sums),
        player(award_figures={"banker": 9, "miner": 3}, milestones=["mayor"]),
        player(award_figures={"banker": 4, "miner": 1}),
        awards=["banker", "miner"],
    ).json
    assert [parts["awards"] for parts in score["scores"].values()] == [5, 10, 2]
    assert [parts["total"] for parts in score["scores"].values()] == [54, 45, 32]
    assert (score["final"], score["winners"]) == (True, ["p1"])


def test_megacredits_break_a_tie(embedded_http):
    assert post_score_sheet(embedded_http, player(), player(megacredits=1)).json["winners"] == [
        "p2"
    ]
    assert post_score_sheet(embedded_http, player(), player()).json["winners"] == ["p1", "p2"]


def test_a_solo_sheet_is_won_only_by_terraforming(embedded_http):
    assert post_score_sheet(embedded_http, player()).json["winners"] == ["p1"]
    assert post_score_sheet(embedded_http, player(), terraformed=False).json["winners"] == []


def test_tiles_and_cards_may_be_given_instead_of_their_sums(embedded_http):
    board = tiles("capital", "p1", "D5") | tiles("ocean", None, "E5", "E6")
    board |= tiles("greenery", "p1", "D4") | tiles("greenery", "p2", "D6")
    cards = {"capital": {}, "fish": {"resources": 3}, "research": {}}
    score = post_score_sheet(
        embedded_http,
        player(cards=cards, corporation="helion"),
        player(cards={}, corporation="inventrix"),
        tiles=board,
        awards=["landlord", "scientist"],
    ).json
    parts = "awards", "greeneries", "cities", "cards", "total"
    assert [score["scores"]["p1"][part] for part in parts] == [10, 1, 2, 2 + 3 + 1, 49]
    assert score["scores"]["p2"]["total"] == 31


@pytest.mark.parametrize(
    ("figures", "sheet", "field", "code"),
    [
        ({"terraform_rating": -1}, {}, "players.0.terraform_rating", "out_of_range"),
        ({"milestones": 2}, {}, "players.1.milestones", "too_many_milestones"),
        ({"milestones": ["mayor"]}, {}, "players.1.milestones", "repeated"),
        ({"milestones": ["king"]}, {}, "players.0.milestones", "not_one_of"),
        ({"greeneries": 32}, {}, "players", "too_many_greeneries"),
        ({}, {"awards": ["miner", "miner"]}, "awards.1", "repeated"),
        ({}, {"awards": ["miner"]}, "players.0.award_figures.miner", "required"),
        ({"award_figures": {"miner": -1}}, {}, "players.0.award_figures.miner", "out_of_range"),
        ({"award_figures": {"banker": -6}}, {}, "players.0.award_figures.banker", "out_of_range"),
        ({"city_points": 1}, {"tiles": {}}, "players.0.city_points", "given_twice"),
        ({"card_points": 1, "cards": {}}, {}, "players.0.card_points", "given_twice"),
        ({"cards": {"capital": {}}}, {}, "players.0.cards.capital", "needs_tiles"),
        ({"cards": {"nope": {}}}, {}, "players.0.cards.nope", "unknown_project"),
        ({}, {"tiles": tiles("city", "p3", "C4")}, "tiles.C4.owner", "not_one_of"),
    ],
)
def test_an_impossible_figure_is_rejected_with_its_field(
    embedded_http, figures, sheet, field, code
):
    other = player(milestones=["mayor", "builder"], greeneries=30)
    assert field_errors(post_score_sheet(embedded_http, player(**figures), other, **sheet)) == {
        field: code
    }


def test_a_tables_sheet_keeps_japanese_names_and_marks_what_was_overruled(embedded_http):
    client = enter(
        start_in_action_phase(embedded_http, mat(name="千尋")),
        play("trees"),
        anyway=["temperature_too_low"],
    )
    heading, first, second = csv_rows(client.get("/score.csv"))
    assert (first[0], first[heading.index("Total")], second[0]) == ("千尋", "21", "Ben")
    assert (first[-1], second[-1]) == (client.history()[0]["breaches"][0]["message"], "")
    assert client.get("/score").json["overruled"] == 1
    japanese = csv_rows(client.send("GET", "/score.csv", headers={"Accept-Language": "ja"}))
    assert not any(cell.isascii() for cell in japanese[0][:1] + japanese[0][-3:])


def test_a_sheet_shows_the_number_of_trophies_before_the_game_ends(embedded_http):
    position = {"king": "p1", "players": {"p2": {"trophies": ["p1"] * 3}}}
    client = TableClient.start(embedded_http, "godzilla", position=position)
    assert [row[:3] for row in csv_rows(client.get("/score.csv"))] == [
        ["Player", "Trophies held", "Result"],
        ["Ada", "0", "Not finished"],
        ["Ben", "3", "Not finished"],
    ]
    finished = TableClient.start(
        embedded_http, "godzilla", position={"king": "p1", "phase": "finished"}
    )
    assert csv_rows(finished.get("/score.csv"))[1][:5] == ["Ada", "0", "2", "2", "Winner"]


@pytest.mark.parametrize(
    ("name", "cell"),
    [("=1+1", "'=1+1"), *((name, name) for name in ('Ada, "the Red"', "「Ada」", "🦖 Ada"))],
)
def test_a_name_stays_text_in_a_spreadsheet(embedded_http, name, cell):
    reply = embedded_http.post(f"{API}/games/mars/scores.csv", json={"players": [player(name)]})
    assert csv_rows(reply)[1][:2] == [cell, "30"]
