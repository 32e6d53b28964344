"""The three wins through the API, and scoring a game that was not tracked."""

import pytest

from tests.client import API, TableClient
from tests.trackers.guardians.scenario import RAK_NAM, TES_LET, fight, game, side
from trackers.service.language import words_for


class ApiGame:
    def __init__(self, http):
        self.phone = TableClient.start(http, "guardians")
        self.enter("set_up", guardian=RAK_NAM, stronghold="carreg_amroth")
        self.enter("set_up", "p2", guardian=TES_LET, stronghold="khnumian")

    def enter(self, type, player="p1", **fields):
        assert not self.score()["final"]
        reply = self.phone.move({"type": type, "player": player, **fields})
        assert reply.status_code == 201, reply.json

    def begin_moving(self):
        self.enter("up_cards", numbers={"p1": 12, "p2": 5})

    def score(self):
        return self.phone.get("/score").json


def test_the_fifth_shield_wins_at_once(embedded_http):
    api_game = ApiGame(embedded_http)
    api_game.enter("place_shield", space="b1")
    api_game.begin_moving()
    api_game.enter("march", path=["b1", "b2"])
    api_game.enter("lay_terrain", space="b2", card="swamp")
    for _ in range(5):
        api_game.enter("end_turn")
        api_game.enter("place_shield", "p2", space="b4")
        api_game.begin_moving()
        api_game.enter("stay", space="b2")
        api_game.enter("fly", "p2", path=["b4", "b3", "b2"])
        api_game.enter("combat_outcome", holder="p1", wiped_out=["p2"])
    score = api_game.score()
    assert (score["winners"], score["scores"]["p1"]["won_by_shields"]) == (["p1"], 1)


def test_beating_the_guardian_wins_at_once(embedded_http):
    api_game = ApiGame(embedded_http)
    api_game.enter("place_shield", space="a1")
    api_game.begin_moving()
    api_game.enter("fly", path=["a1", "a2", "a3"])
    api_game.enter("lay_terrain", space="a3", card="face_down")
    for option in (
        {"type": "march", "path": ["a3", "a4"]},
        {"type": "attack_guardian", "space": "a4"},
    ):
        api_game.enter("end_turn")
        api_game.begin_moving()
        api_game.enter(**option)
    api_game.enter("combat_outcome", holder="p1", stones_spent={"p1": 2})
    score = api_game.score()
    assert (score["winners"], score["scores"]["p1"]["won_by_guardian"]) == (["p1"], 1)
    assert api_game.phone.state()["players"]["p1"]["stones"] == 4


def test_two_fifth_shields_in_one_combat_are_a_draw():
    table = fight(south=side("b2", shields_captured=4), north=side("b3", shields_captured=4))
    assert table.play("combat_outcome", wiped_out=["p1", "p2"]).winners == ("p1", "p2")


def test_a_player_may_concede_at_any_time_and_no_move_is_accepted_afterwards():
    table = fight().play("concede")
    assert table.winners == ("p2",)
    assert not table.judge("spend_stones").recordable


def test_six_lands_in_the_middle_of_a_turn_win_nothing():
    table = game(side("a3", "b3", "c3"))
    assert (table.lands, table.winners) == ((6, 0), ())


def score_sheet(http, south, north):
    players = [{"name": "Ada", "lands": 3} | south, {"name": "Ben", "lands": 3} | north]
    return http.post(f"{API}/games/guardians/scores", json={"players": players}).json


@pytest.mark.parametrize(
    ("south", "north", "winners"),
    [
        ({"lands": 5, "shields_captured": 4}, {"lands": 1}, []),
        ({"lands": 6}, {"lands": 0}, ["p1"]),
        ({}, {"shields_captured": 5}, ["p2"]),
        ({"guardian_defeated": True}, {}, ["p2"]),
        ({"lands": 6}, {"lands": 0, "shields_captured": 5}, ["p2"]),
        ({"lands": 6, "guardian_defeated": True}, {"lands": 0}, ["p2"]),
        ({"shields_captured": 5}, {"shields_captured": 5}, ["p1", "p2"]),
    ],
)
def test_a_sheet_is_final_only_when_somebody_has_won(embedded_http, south, north, winners):
    score = score_sheet(embedded_http, south, north)
    assert (score["final"], score["winners"]) == (bool(winners), winners)


@pytest.mark.parametrize(
    ("south", "north", "field", "code"),
    [
        ({"lands": 4}, {}, "players", "too_many_lands"),
        ({"lands": 7}, {}, "players.0.lands", "out_of_range"),
        ({}, {"shields_captured": 6}, "players.1.shields_captured", "out_of_range"),
        ({"guardian_defeated": True}, {"guardian_defeated": True}, "players", "two_wins"),
        ({"guardian_defeated": True, "shields_captured": 5}, {}, "players", "two_wins"),
        ({"shields_captured": 5}, {"guardian_defeated": True}, "players", "two_wins"),
    ],
)
def test_impossible_figures_are_rejected(embedded_http, south, north, field, code):
    (error,) = score_sheet(embedded_http, south, north)["errors"]
    assert (error["field"], error["code"]) == (field, code)


def test_the_score_names_each_sides_lands_and_shields(embedded_http):
    south, north = {"lands": 2, "shields_captured": 5}, {"lands": 4, "shields_captured": 1}
    lines = score_sheet(embedded_http, south, north)["breakdown"]
    assert [(line["player"], line["source"], line["points"]) for line in lines] == [
        ("p1", "lands_2", 0),
        ("p1", "shields_captured_5", 1),
        ("p2", "lands_4", 0),
        ("p2", "shields_captured_1", 0),
    ]


@pytest.mark.parametrize(
    ("south", "north", "grounds"),
    [
        ({}, {}, ["nobody_yet"]),
        ({"lands": 6}, {"lands": 0}, ["won_by_lands"]),
        ({"conceded": True}, {}, ["won_by_concession"]),
        ({"guardian_defeated": True}, {}, ["won_by_guardian"]),
        ({"lands": 6}, {"lands": 0, "shields_captured": 5}, ["won_by_shields", "lands_too_late"]),
        ({"shields_captured": 5}, {"shields_captured": 5}, ["draw"]),
    ],
)
def test_the_score_explains_the_result(embedded_http, south, north, grounds):
    assert [
        reason["code"] for reason in score_sheet(embedded_http, south, north)["grounds"]
    ] == grounds
    assert all(f"grounds.{code}" in words_for("ja", "guardians") for code in grounds)
