"""Checks with `partial`, in which the position gives only some of the values."""

import pytest

from tests.api.problems import field_errors
from tests.client import API
from tests.openapi_checks import assert_matches_openapi
from tests.trackers.service.memory_host import ServiceClient

VENUS = {"options": {"venus": True}}


def partial_check(game, move, mat=None, *, http=None, options=None, **position):
    position |= {"players": {"p1": mat}} if mat else {}
    body = {"players": ["Ada", "Ben"], "options": options, "position": position, "partial": True}
    body["move"] = {"player": "p1"} | move
    return (http or ServiceClient()).post(f"{API}/games/{game}/checks", json=body)


def codes(breaches):
    return [breach["code"] for breach in breaches]


def move(type, **fields):
    return {"type": type, **fields}


def card(id, **fields):
    return move("play_card", card=id, **fields)


def city(space):
    choice = {"kind": "space", "tile": "city", "space": space}
    return move("standard_project", project="city", choices=[choice])


def kaiju_card(kaiju, type="play_card", **face):
    return move(type, card="roar", face={"name": "Roar", "kaiju": kaiju, "cost": 4} | face)


def place(cell):
    return move("place", pile="letters", choices=[{"kind": "cell", "cell": cell}])


def stock(**amounts):
    return {"mat": {"stock": amounts}}


def march(*path):
    return move("march", path=path)


def test_trees_is_legal_at_0_degrees_with_other_values_assumed(embedded_http):
    reply = partial_check("mars", card("trees"), temperature=0, http=embedded_http)
    assert_matches_openapi(reply)
    check = reply.json
    assert (check["verdict"], check["breaches"]) == ("legal", [])
    assert codes(check["unchecked"]) == ["wrong_phase", "not_enough", "not_in_hand"]
    assert check["supposed"] == {
        "phase": "action",
        "active_player": "p1",
        "players.p1.stock.megacredits": 13,
        "players.p1.hand": 1,
    }
    assert check["state"]["players"]["p1"]["production"]["plants"] == 3


def test_an_unchecked_breach_is_not_counted_as_overruled():
    check = partial_check("mars", card("rad_suits")).json
    assert "needs_cities" in codes(check["unchecked"])
    assert check["state"]["overruled"] == 0


# A move, a breach, a position without the values that the breach depends on, and one with them.
CASES = {
    "mars": [
        (card("trees"), "temperature_too_low", {}, {"temperature": -6}),
        (card("trees"), "wrong_phase", {}, {"phase": "research"}),
        (card("trees"), "not_enough", stock(steel=0), stock(megacredits=12)),
        (card("mine"), "not_enough", stock(megacredits=1), stock(megacredits=1, steel=1)),
        (card("trees", player="p2"), "out_of_turn", {"phase": "action"}, {"active_player": "p1"}),
        (card("ai_central"), "needs_tags", {}, {"mat": {"tags": {"science": 2}}}),
        (card("ai_central"), "production_too_low", {}, {"mat": {"production": {"energy": 0}}}),
        (card("rad_suits"), "needs_cities", {}, {"tiles": {}}),
        (card("urbanized_area"), "no_legal_space", {}, {"tiles": {}}),
        (card("robotic_workforce"), "nothing_to_copy", {}, {"mat": {"cards": {}}}),
        (card("neutralizer_factory"), "venus_too_low", VENUS, VENUS | {"venus": 8}),
        (move("card_action", card="ants"), "card_not_played", {}, {"mat": {"cards": {}}}),
        (move("end_turn"), "no_action_yet", {}, {"actions_taken": 0}),
        (move("claim_milestone", milestone="mayor"), "milestone_not_reached", {}, {"tiles": {}}),
        (
            move("claim_milestone", milestone="builder"),
            "milestone_not_reached",
            {"tiles": {}},
            {"mat": {"tags": {"building": 7}}},
        ),
    ],
    "guardians": [
        (march("a1", "a2"), "no_shield", {"phase": "movement"}, {"mat": {"stacks": {"b1": {}}}}),
        (march("a1", "a2"), "wrong_phase", {}, {"phase": "organise"}),
        (march("a1", "a2", "a3"), "must_stop_on_bare_land", {}, {"terrain": {}}),
        (move("spend_stones", count=30), "not_enough_stones", {}, {"mat": {"stones": 29}}),
        (move("end_combat"), "no_combat", {}, {"combat": None}),
        (
            move("attack_guardian", space="b4"),
            "not_on_rubble",
            {},
            {"strongholds": {"b4": {"rubble": False}}},
        ),
    ],
    "insecta": [
        (move("collect"), "no_action", {}, {"mat": {"actions": {"collect": 0}}}),
        (move("score_letter", cell="1,0"), "no_letter_there", {}, {"mat": {"collection": {}}}),
        (move("use_power", power="1"), "power_covered", {}, {"mat": {"powers": {"2": "ready"}}}),
    ],
    "godzilla": [
        (kaiju_card("godzilla"), "not_enough_energy", {}, {"mat": {"energy": 3}}),
        (kaiju_card("megalon"), "not_your_card", {}, {"mat": {"kaiju": "godzilla"}}),
        (
            kaiju_card("mothra"),
            "not_your_card",
            {},
            {"options": {"kaiju": ["godzilla", "megalon"]}},
        ),
        (move("defend"), "no_damage", {}, {"hits": []}),
        (move("end_turn", player="p2"), "no_momentum", {}, {"momentum": False}),
        (move("refresh", draw=3), "draws_too_many", {}, {"mat": {"hand": 4}}),
    ],
}


@pytest.mark.parametrize(
    ("game", "move", "code", "without_values", "with_values"),
    [(game, *case) for game, cases in CASES.items() for case in cases],
)
def test_a_breach_counts_only_once_its_values_are_given(
    game, move, code, without_values, with_values
):
    check = partial_check(game, move, **without_values).json
    assert (check["breaches"], code in codes(check["unchecked"])) == ([], True)
    assert check["verdict"] != "illegal"
    check = partial_check(game, move, **with_values).json
    assert (check["verdict"], codes(check["breaches"])) == ("illegal", [code])
    assert code not in codes(check["unchecked"])


@pytest.mark.parametrize(
    ("game", "move", "position", "code"),
    [
        ("mars", city("A2"), {}, "needs_land"),
        (
            "mars",
            city("C4"),
            {"tiles": {"C3": {"kind": "city", "owner": "p2"}}},
            "city_next_to_city",
        ),
        ("mars", move("pass"), {"actions_taken": 1}, "pass_after_action"),
        ("mars", move("card_action", card="trees"), {}, "card_has_no_action"),
        ("mars", move("final_greenery"), stock(plants=7), "not_enough"),
        ("mars", card("neutralizer_factory"), {}, "box_not_in_play"),
        ("guardians", march("a1", "c3"), {}, "not_adjacent"),
        ("guardians", move("lay_terrain", space="a1", card="swamp"), {}, "not_a_land"),
        (
            "insecta",
            place("1,0"),
            {"mat": {"collection": {"0,0": {"kind": "letter"}}}},
            "beside_own_kind",
        ),
        ("insecta", move("take_space", space=1), {"mat": {"space": 2}}, "second_space"),
        ("godzilla", kaiju_card("godzilla", "defend"), {}, "not_a_defence"),
        (
            "godzilla",
            move("refresh", destroyed=["tower"]),
            {"mat": {"kaiju": "godzilla"}},
            "only_mothra",
        ),
    ],
)
def test_a_missing_value_does_not_hide_a_later_breach(game, move, position, code):
    assert codes(partial_check(game, move, **position).json["breaches"]) == [code]


def test_an_assumed_value_never_causes_a_breach():
    empty = {"africa_a": 0}
    assert partial_check("insecta", move("collect"), stacks=empty).json["verdict"] == "legal"
    check = partial_check("insecta", move("collect"), {"camp": "africa_a"}, stacks=empty).json
    assert codes(check["breaches"]) == ["stack_empty"]


def test_a_choice_that_cannot_be_assumed_is_still_asked():
    check = partial_check("guardians", move("fly", path=["a1", "a2"])).json
    assert (check["verdict"], check["question"]["code"]) == ("incomplete", "stronghold")


def test_a_position_that_would_take_too_long_to_try_is_refused(monkeypatch):
    monkeypatch.setattr("trackers.core.partial_check.MOST_CHARACTERS_TRIED", 20_000)
    assert field_errors(partial_check("mars", city("A2"))) == {"partial": "too_much_to_try"}
