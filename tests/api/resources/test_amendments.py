"""Replacing, inserting and removing a move from long ago."""

import pytest

from tests.api.samples import enter, faults, midway, problem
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
PLANT = project("power_plant")


def ada(phone):
    return phone.state()["players"]["p1"]


def marks(moves):
    return {m["revision"]: [b["code"] for b in m["breaches"]] for m in moves if m["breaches"]}


def revisions(phone):
    return [each["revision"] for each in phone.history()]


def alone(http, *mats, **values):
    """Ben has passed, so Ada takes action after action."""
    return midway(http, *(mats or [mat()]), mat(passed=True), **values)


def test_a_card_forgotten_two_generations_ago_has_produced_ever_since(http):
    research = buy(0), buy(0, by="p2")
    phone = enter(midway(http), sell(), move("pass", by="p2"), move("pass"), *research)
    enter(phone, move("pass", by="p2"), move("pass"), *research)
    reply = phone.amend("insert", 2, play("mine"))
    assert (reply.status_code, reply.json["entry"]["kind"]) == (201, "amendment")
    assert (ada(phone)["stock"]["steel"], ada(phone)["stock"]["megacredits"]) == (2, 137)
    assert revisions(phone) == [1, 10, *range(2, 10)]
    assert marks(phone.history()) == {}


def test_a_preview_shows_the_difference_and_stores_nothing(embedded_http):
    phone = enter(alone(embedded_http), PLANT, sell())
    before = phone.get().json
    preview = phone.preview("replace", 1, project("asteroid")).json
    totals = [preview[when]["scores"]["p1"]["total"] for when in ("score_before", "score_after")]
    assert totals == [20, 21]
    assert {c["key"]: c["after"] for c in preview["changes"]}[MONEY] == 100 - 14 + 1
    assert phone.get().json == before


def test_a_later_move_that_now_breaks_a_rule_is_kept_and_marked(embedded_http):
    phone = enter(alone(embedded_http, temperature=-6), project("asteroid"), play("trees"))
    assert marks(phone.preview("remove", 1).json["marked"]) == {2: ["temperature_too_low"]}
    phone.amend("remove", 1)
    assert marks(phone.history()) == {2: ["temperature_too_low"]}
    assert ("trees" in ada(phone)["cards"], phone.get("/score").json["overruled"]) == (True, 1)


def test_a_mark_goes_when_the_forgotten_move_is_put_in(embedded_http):
    phone = alone(embedded_http, temperature=-6)
    enter(phone, play("trees"), anyway=["temperature_too_low"]).amend(
        "insert", 1, project("asteroid")
    )
    assert (marks(phone.history()), phone.state()["overruled"]) == ({}, 0)


def test_the_amended_move_is_judged_as_the_table_stood_then(embedded_http):
    phone = enter(alone(embedded_http, temperature=-6), project("asteroid"))
    obstacle = phone.preview("insert", 1, play("trees")).json["obstacle"]
    assert (obstacle["target"], obstacle["verdict"]) == (None, "illegal")
    assert problem(phone.amend("insert", 1, play("trees"))) == (422, "illegal")
    phone.amend("insert", 1, play("trees"), anyway=["temperature_too_low"])
    assert marks(phone.history()) == {2: ["temperature_too_low"]}


def test_nothing_is_stored_until_a_move_with_no_meaning_is_settled(embedded_http):
    phone = enter(alone(embedded_http), play("tardigrades"), use("tardigrades"), sell())
    assert phone.preview("remove", 1).json["obstacle"]["target"] == 2
    refusal = phone.amend("remove", 1)
    assert (*problem(refusal), refusal.json["target"], phone.revision()) == (422, "illegal", 2, 3)
    phone.amend("remove", 1, settle=[{"op": "remove", "target": 2}])
    assert (revisions(phone), ada(phone)["cards"]) == ([3], {})


def test_a_later_move_that_now_lacks_a_choice_is_settled_with_the_answer(embedded_http):
    phone = enter(alone(embedded_http, temperature=-4), project("asteroid"))
    obstacle = phone.preview("insert", 1, project("asteroid")).json["obstacle"]
    assert (obstacle["target"], obstacle["question"]["facts"]) == (1, {"tile": "ocean"})
    answered = obstacle["move"] | {"choices": [put("ocean", "A5")]}
    settle = [{"op": "replace", "target": 1, "move": answered}]
    state = phone.amend("insert", 1, project("asteroid"), settle=settle).json["state"]
    assert (state["temperature"], list(state["tiles"])) == (0, ["A5"])


def test_a_tile_is_never_moved_to_make_room(embedded_http):
    phone = enter(alone(embedded_http), build("city", "C4"))
    obstacle = phone.preview("insert", 1, build("greenery", "C4")).json["obstacle"]
    assert (obstacle["target"], obstacle["breaches"][0]["code"]) == (1, "space_taken")


def test_forced_choices_are_worked_out_afresh(embedded_http):
    phone = enter(alone(embedded_http), play("imported_nitrogen"))
    phone.amend("insert", 1, play("tardigrades"))
    assert ada(phone)["cards"]["tardigrades"]["resources"] == 3
    assert add(3, "microbes", "tardigrades") in phone.history()[1]["move"]["choices"]
    assert phone.amend("remove", 2).status_code == 201
    assert (list(ada(phone)["cards"]), marks(phone.history())) == (["imported_nitrogen"], {})


def test_payments_are_kept(embedded_http):
    phone = enter(alone(embedded_http), play("mine"))
    phone.amend("insert", 1, adjust(("set", "players.p1.stock.steel", 2)))
    assert (ada(phone)["stock"]["megacredits"], ada(phone)["stock"]["steel"]) == (96, 2)


def test_an_end_of_turn_that_is_now_redundant_does_nothing(embedded_http):
    phone = enter(midway(embedded_http), sell(), move("end_turn"), sell(by="p2"))
    state = phone.amend("insert", 2, PLANT).json["state"]
    assert (state["active_player"], state["actions_taken"], state["overruled"]) == ("p2", 1, 0)
    state = phone.amend("remove", 4).json["state"]
    assert (state["active_player"], state["actions_taken"], state["overruled"]) == ("p2", 1, 0)


def test_a_move_that_has_become_redundant_can_be_amended_to_itself(embedded_http):
    phone = enter(midway(embedded_http), sell(), move("end_turn"), sell(by="p2"))
    phone.amend("insert", 2, PLANT)
    reply = phone.amend("replace", 2, move("end_turn"))
    assert (reply.status_code, reply.json["entry"]["changes"]) == (201, [])


@pytest.mark.parametrize(("edit", "left"), [(("set", MONEY, 90), 90), (("shift", MONEY, -11), 79)])
def test_a_later_adjustment_of_the_same_value_is_pointed_out(embedded_http, edit, left):
    phone = enter(alone(embedded_http), sell(), adjust(edit), adjust(("set", "oxygen", 2)))
    assert [each["revision"] for each in phone.preview("insert", 1, PLANT).json["adjustments"]] == [
        2
    ]
    phone.amend("insert", 1, PLANT)
    assert ada(phone)["stock"]["megacredits"] == left


def test_a_later_adjustment_that_leaves_its_range_must_be_settled(embedded_http):
    phone = enter(
        alone(embedded_http), PLANT, adjust(("shift", "players.p1.production.energy", -1))
    )
    obstacle = phone.preview("remove", 1).json["obstacle"]
    assert (obstacle["target"], obstacle["breaches"][0]["code"]) == (2, "no_longer_fits")


def test_an_amendment_is_amended_and_each_is_undone_in_one_step(http):
    phone = enter(alone(http), sell(), sell())
    seen = [(phone.state(), phone.history())]
    for amendment in ("insert", 2, PLANT), ("replace", 3, project("asteroid")), ("remove", 1):
        assert phone.amend(*amendment).status_code == 201
        seen.append((phone.state(), phone.history()))
    assert (revisions(phone), ada(phone)["stock"]["megacredits"]) == ([3, 2], 100 - 14 + 1)
    for earlier in seen[-2::-1]:
        assert (phone.undo().json["state"], phone.history()) == earlier
    for later in seen[1:]:
        assert (phone.redo().json["state"], phone.history()) == later


def test_a_player_takes_back_their_own_entry_after_others_have_moved(embedded_http):
    phone = enter(midway(embedded_http), sell(), PLANT, sell(by="p2"))
    state = phone.amend("remove", 2).json["state"]
    assert [each["stock"]["megacredits"] for each in state["players"].values()] == [101, 101]
    assert state["overruled"] == 0


def test_the_table_is_shown_as_it_stood_before_a_move(embedded_http):
    phone = enter(alone(embedded_http, mat(megacredits=22)), PLANT, PLANT)

    def money(before):
        return phone.get(before=before).json["state"]["players"]["p1"]["stock"]["megacredits"]

    offers = phone.get("/options", player="p1", cards="mine", before=2).json["offers"]
    assert (offers[0]["verdict"], phone.offers("p1", ["mine"])[0]["verdict"]) == (
        "legal",
        "illegal",
    )
    assert (money(1), money(2)) == (22, 11)
    phone.amend("insert", 1, sell())
    assert (money(3), money(1), money(2)) == (22, 23, 12)
    assert faults(phone.get(before=9)) == {"before": "no_such_move"}


def test_an_amendment_is_stored_once_and_only_on_the_newest_table(http):
    phone = enter(alone(http), sell(), sell())
    assert problem(phone.amend("remove", 1, seen=1)) == (409, "stale")
    assert problem(phone.preview("remove", 1, seen=1)) == (409, "stale")
    first, again = (phone.amend("remove", 1, id="once", seen=2) for _ in range(2))
    assert (first.status_code, again.status_code, again.json) == (201, 200, first.json)
    assert problem(phone.amend("remove", 2, id="once")) == (409, "id_reused")
    assert problem(phone.friend().move(sell(by="p2"), seen=2)) == (409, "stale")


@pytest.mark.parametrize(
    ("body", "field", "code"),
    [
        ({"id": None}, "id", "required"),
        ({"seen": None}, "seen", "required"),
        ({"target": 4}, "target", "no_such_move"),
        ({"op": "insert"}, "move", "required"),
        ({"move": PLANT}, "move", "not_with_remove"),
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
def test_an_amendment_with_no_meaning_is_refused_by_name(embedded_http, body, field, code):
    phone = enter(alone(embedded_http), *[sell()] * 4)
    phone.undo()
    assert faults(phone.amend(**{"op": "remove", "target": 2} | body)) == {field: code}
