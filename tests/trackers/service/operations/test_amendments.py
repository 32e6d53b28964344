"""Replacing, inserting and removing an earlier move."""

import pytest

from tests.api.problems import field_errors, status_and_code
from tests.api.samples import enter, start_in_action_phase
from tests.trackers.mars.scenario import (
    add,
    adjust,
    build,
    buy,
    mat,
    move,
    play,
    project,
    put,
    sell,
    use,
)

MONEY = "players.p1.stock.megacredits"
POWER_PLANT = project("power_plant")


def ada(client):
    return client.state()["players"]["p1"]


def breaches_by_revision(moves):
    return {m["revision"]: [b["code"] for b in m["breaches"]] for m in moves if m["breaches"]}


def revisions(client):
    return [move["revision"] for move in client.history()]


def start_with_ben_passed(http, *mats, **values):
    """Ada can take any number of actions in a row."""
    return start_in_action_phase(http, *(mats or [mat()]), mat(passed=True), **values)


def test_an_inserted_card_adds_production_in_all_later_generations(http):
    research = buy(0), buy(0, by="p2")
    client = enter(
        start_in_action_phase(http), sell(), move("pass", by="p2"), move("pass"), *research
    )
    enter(client, move("pass", by="p2"), move("pass"), *research)
    reply = client.amend("insert", 2, play("mine"))
    assert (reply.status_code, reply.json["entry"]["kind"]) == (201, "amendment")
    assert (ada(client)["stock"]["steel"], ada(client)["stock"]["megacredits"]) == (2, 137)
    assert revisions(client) == [1, 10, *range(2, 10)]
    assert breaches_by_revision(client.history()) == {}


def test_a_preview_shows_the_difference_and_stores_nothing(embedded_http):
    client = enter(start_with_ben_passed(embedded_http), POWER_PLANT, sell())
    before = client.get().json
    preview = client.preview("replace", 1, project("asteroid")).json
    totals = [preview[when]["scores"]["p1"]["total"] for when in ("score_before", "score_after")]
    assert totals == [20, 21]
    assert {c["key"]: c["after"] for c in preview["changes"]}[MONEY] == 100 - 14 + 1
    assert client.get().json == before


def test_a_later_move_that_now_breaks_a_rule_is_kept_and_marked(embedded_http):
    client = enter(
        start_with_ben_passed(embedded_http, temperature=-6), project("asteroid"), play("trees")
    )
    assert breaches_by_revision(client.preview("remove", 1).json["marked"]) == {
        2: ["temperature_too_low"]
    }
    client.amend("remove", 1)
    assert breaches_by_revision(client.history()) == {2: ["temperature_too_low"]}
    assert ("trees" in ada(client)["cards"], client.get("/score").json["overruled"]) == (True, 1)


def test_a_breach_is_cleared_when_the_missing_move_is_inserted(embedded_http):
    client = start_with_ben_passed(embedded_http, temperature=-6)
    enter(client, play("trees"), anyway=["temperature_too_low"]).amend(
        "insert", 1, project("asteroid")
    )
    assert (breaches_by_revision(client.history()), client.state()["overruled"]) == ({}, 0)


def test_the_amended_move_is_judged_against_the_state_at_that_point(embedded_http):
    client = enter(start_with_ben_passed(embedded_http, temperature=-6), project("asteroid"))
    obstacle = client.preview("insert", 1, play("trees")).json["obstacle"]
    assert (obstacle["target"], obstacle["verdict"]) == (None, "illegal")
    assert status_and_code(client.amend("insert", 1, play("trees"))) == (422, "illegal")
    client.amend("insert", 1, play("trees"), anyway=["temperature_too_low"])
    assert breaches_by_revision(client.history()) == {2: ["temperature_too_low"]}


def test_an_amendment_is_blocked_until_an_impossible_later_move_is_settled(embedded_http):
    client = enter(
        start_with_ben_passed(embedded_http), play("tardigrades"), use("tardigrades"), sell()
    )
    assert client.preview("remove", 1).json["obstacle"]["target"] == 2
    refusal = client.amend("remove", 1)
    assert (*status_and_code(refusal), refusal.json["target"], client.revision()) == (
        422,
        "illegal",
        2,
        3,
    )
    client.amend("remove", 1, settle=[{"op": "remove", "target": 2}])
    assert (revisions(client), ada(client)["cards"]) == ([3], {})


def test_a_later_move_that_now_lacks_a_choice_is_settled_with_the_answer(embedded_http):
    client = enter(start_with_ben_passed(embedded_http, temperature=-4), project("asteroid"))
    obstacle = client.preview("insert", 1, project("asteroid")).json["obstacle"]
    assert (obstacle["target"], obstacle["question"]["facts"]) == (1, {"tile": "ocean"})
    answered = obstacle["move"] | {"choices": [put("ocean", "A5")]}
    settle = [{"op": "replace", "target": 1, "move": answered}]
    state = client.amend("insert", 1, project("asteroid"), settle=settle).json["state"]
    assert (state["temperature"], list(state["tiles"])) == (0, ["A5"])


def test_a_later_tile_on_the_same_space_blocks_an_amendment(embedded_http):
    client = enter(start_with_ben_passed(embedded_http), build("city", "C4"))
    obstacle = client.preview("insert", 1, build("greenery", "C4")).json["obstacle"]
    assert (obstacle["target"], obstacle["breaches"][0]["code"]) == (1, "space_taken")


def test_automatic_choices_are_recomputed(embedded_http):
    client = enter(start_with_ben_passed(embedded_http), play("imported_nitrogen"))
    client.amend("insert", 1, play("tardigrades"))
    assert ada(client)["cards"]["tardigrades"]["resources"] == 3
    assert add(3, "microbes", "tardigrades") in client.history()[1]["move"]["choices"]
    assert client.amend("remove", 2).status_code == 201
    assert (list(ada(client)["cards"]), breaches_by_revision(client.history())) == (
        ["imported_nitrogen"],
        {},
    )


def test_later_moves_keep_their_payments(embedded_http):
    client = enter(start_with_ben_passed(embedded_http), play("mine"))
    client.amend("insert", 1, adjust(("set", "players.p1.stock.steel", 2)))
    assert (ada(client)["stock"]["megacredits"], ada(client)["stock"]["steel"]) == (96, 2)


def test_an_end_of_turn_that_is_now_redundant_does_nothing(embedded_http):
    client = enter(start_in_action_phase(embedded_http), sell(), move("end_turn"), sell(by="p2"))
    state = client.amend("insert", 2, POWER_PLANT).json["state"]
    assert (state["active_player"], state["actions_taken"], state["overruled"]) == ("p2", 1, 0)
    state = client.amend("remove", 4).json["state"]
    assert (state["active_player"], state["actions_taken"], state["overruled"]) == ("p2", 1, 0)


def test_a_move_that_has_become_redundant_can_be_amended_to_itself(embedded_http):
    client = enter(start_in_action_phase(embedded_http), sell(), move("end_turn"), sell(by="p2"))
    client.amend("insert", 2, POWER_PLANT)
    reply = client.amend("replace", 2, move("end_turn"))
    assert (reply.status_code, reply.json["entry"]["changes"]) == (201, [])


@pytest.mark.parametrize(
    ("edit", "expected"), [(("set", MONEY, 90), 90), (("shift", MONEY, -11), 79)]
)
def test_a_preview_lists_later_adjustments_of_the_same_value(embedded_http, edit, expected):
    client = enter(
        start_with_ben_passed(embedded_http), sell(), adjust(edit), adjust(("set", "oxygen", 2))
    )
    assert [
        step["revision"] for step in client.preview("insert", 1, POWER_PLANT).json["adjustments"]
    ] == [2]
    client.amend("insert", 1, POWER_PLANT)
    assert ada(client)["stock"]["megacredits"] == expected


def test_a_later_adjustment_that_leaves_its_range_must_be_settled(embedded_http):
    client = enter(
        start_with_ben_passed(embedded_http),
        POWER_PLANT,
        adjust(("shift", "players.p1.production.energy", -1)),
    )
    obstacle = client.preview("remove", 1).json["obstacle"]
    assert (obstacle["target"], obstacle["breaches"][0]["code"]) == (2, "no_longer_fits")


def test_an_amendment_is_amended_and_each_is_undone_in_one_step(http):
    client = enter(start_with_ben_passed(http), sell(), sell())
    snapshots = [(client.state(), client.history())]
    for amendment in ("insert", 2, POWER_PLANT), ("replace", 3, project("asteroid")), ("remove", 1):
        assert client.amend(*amendment).status_code == 201
        snapshots.append((client.state(), client.history()))
    assert (revisions(client), ada(client)["stock"]["megacredits"]) == ([3, 2], 100 - 14 + 1)
    for earlier in snapshots[-2::-1]:
        assert (client.undo().json["state"], client.history()) == earlier
    for later in snapshots[1:]:
        assert (client.redo().json["state"], client.history()) == later


def test_a_player_removes_their_own_move_after_others_have_moved(embedded_http):
    client = enter(start_in_action_phase(embedded_http), sell(), POWER_PLANT, sell(by="p2"))
    state = client.amend("remove", 2).json["state"]
    assert [player["stock"]["megacredits"] for player in state["players"].values()] == [101, 101]
    assert state["overruled"] == 0


def test_before_gives_the_state_and_options_before_a_move(embedded_http):
    client = enter(
        start_with_ben_passed(embedded_http, mat(megacredits=22)), POWER_PLANT, POWER_PLANT
    )

    def money(before):
        return client.get(before=before).json["state"]["players"]["p1"]["stock"]["megacredits"]

    offers = client.get("/options", player="p1", cards="mine", before=2).json["offers"]
    assert (offers[0]["verdict"], client.offers("p1", ["mine"])[0]["verdict"]) == (
        "legal",
        "illegal",
    )
    assert (money(1), money(2)) == (22, 11)
    client.amend("insert", 1, sell())
    assert (money(3), money(1), money(2)) == (22, 23, 12)
    assert field_errors(client.get(before=9)) == {"before": "no_such_move"}


def test_an_amendment_is_stored_once_and_needs_the_newest_revision(http):
    client = enter(start_with_ben_passed(http), sell(), sell())
    assert status_and_code(client.amend("remove", 1, seen=1)) == (409, "stale")
    assert status_and_code(client.preview("remove", 1, seen=1)) == (409, "stale")
    first, again = (client.amend("remove", 1, id="once", seen=2) for _ in range(2))
    assert (first.status_code, again.status_code, again.json) == (201, 200, first.json)
    assert status_and_code(client.amend("remove", 2, id="once")) == (409, "id_reused")
    assert status_and_code(client.friend().move(sell(by="p2"), seen=2)) == (409, "stale")


@pytest.mark.parametrize(
    ("body", "field", "code"),
    [
        ({"id": None}, "id", "required"),
        ({"seen": None}, "seen", "required"),
        ({"target": 4}, "target", "no_such_move"),
        ({"op": "insert"}, "move", "required"),
        ({"move": POWER_PLANT}, "move", "not_with_remove"),
        ({"op": "insert", "move": play("nope")}, "move.card", "unknown_project"),
        ({"settle": [{"op": "remove", "target": 1}]}, "settle.0.target", "not_a_later_move"),
        ({"settle": [{"op": "remove", "target": 2}]}, "settle.0.target", "not_a_later_move"),
        (
            {"settle": [{"op": "replace", "target": 3, "move": play("nope")}]},
            "settle.0.move.card",
            "unknown_project",
        ),
    ],
)
def test_an_invalid_amendment_is_rejected_with_its_field(embedded_http, body, field, code):
    client = enter(start_with_ben_passed(embedded_http), *[sell()] * 4)
    client.undo()
    assert field_errors(client.amend(**{"op": "remove", "target": 2} | body)) == {field: code}
