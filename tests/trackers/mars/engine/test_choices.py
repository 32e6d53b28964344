"""How choices are asked for, filled in and refused."""

import pytest

from tests.trackers.mars.scenario import (
    add,
    amount,
    build,
    claim,
    copy,
    corporation,
    fund,
    game,
    lower,
    mat,
    move,
    option,
    play,
    project,
    put,
    remove,
    sell,
    skip,
    tiles,
    use,
)
from trackers.core.model.shapes import Malformed, to_json
from trackers.core.model.verdict import Span


def test_an_incomplete_move_gets_a_question_and_only_the_changes_before_it():
    verdict = game().check(project("aquifer"))
    assert verdict.ruling() == "incomplete"
    assert to_json(verdict.question.prompt) == {"code": "space", "facts": {"tile": "ocean"}}
    assert [change.key for change in verdict.changes] == ["players.p1.stock.megacredits"]


def test_a_question_lists_illegal_answers_so_that_a_misplaced_tile_can_be_recorded():
    table = game(tiles=tiles("city", "p2", "C4"))
    listed = {a.choice.space: a.breaches for a in table.check(project("city")).question.answers}
    assert (listed["C5"], listed["A5"], listed["G3"]) == (
        ("city_next_to_city",),
        ("needs_land",),
        (),
    )
    assert "C4" not in listed
    assert table.do(build("city", "C5"), anyway=["city_next_to_city"]).tiles["C5"].owner == "p1"


def test_one_reply_has_every_breach_and_the_question_and_illegal_outranks_incomplete():
    verdict = game(mat(megacredits=0)).check(play("capital"))
    codes = [breach.code for breach in verdict.breaches]
    assert codes == ["oceans_too_low", "not_enough", "production_too_low"]
    assert verdict.ruling() == verdict.ruling(anyway=codes[:2]) == "illegal"
    assert verdict.ruling(anyway=codes) == "incomplete"


def test_a_tile_with_no_legal_space_is_still_asked_for():
    verdict = game().check(play("industrial_center"))
    assert verdict.ruling(anyway=["no_legal_space"]) == "incomplete"
    assert all(answer.breaches for answer in verdict.question.answers)


def test_a_forced_choice_may_be_left_out_and_comes_back_filled_in():
    table = game(mat(), mat(production={"heat": 2}))
    forced = lower("p2", 2, "heat")
    assert table.filled_in(play("heat_trappers"))["choices"] == [forced]
    assert table.check(play("heat_trappers")) == table.check(play("heat_trappers", forced))
    assert table.check(play("heat_trappers")).forced == (0,)


def test_a_question_returns_the_forced_choices_before_it_so_that_its_answer_can_be_added():
    table = game(mat("olympus_conference"))
    asked = table.filled_in(play("research"))
    assert asked["choices"] == [option("olympus_conference", "add")]
    asked["choices"].append(option("olympus_conference", "spend"))
    assert table.do(asked).p1.hand == 7


def test_a_question_keeps_the_choices_given_for_later():
    table = game(mat(), mat(plants=3))
    assert table.filled_in(play("comet", skip("remove")))["choices"] == [skip("remove")]


def test_choices_of_different_kinds_or_subjects_come_in_any_order():
    table = game(mat("ants", "tardigrades", "fish", "birds"))
    choices = add(3, "microbes", "ants"), add(2, "animals", "birds")
    one, other = (table.after(play("imported_nitrogen", *c)) for c in (choices, choices[::-1]))
    assert one.state == other.state


def test_an_option_that_would_do_nothing_is_legal_but_not_asked_about():
    table, ocean = game(), put("ocean", "A5")
    assert table.after(play("imported_hydrogen", ocean)).p1.stock.plants == 3
    wasted = play("imported_hydrogen", ocean, option("imported_hydrogen", "animals"))
    assert table.after(wasted).p1.stock.plants == 0


def test_an_amount_is_asked_for_as_a_range():
    (answer,) = game(mat(production={"heat": 4})).check(play("insulation")).question.answers
    assert answer.span == Span("amount", 1, 4)
    answers = game(mat(), mat(plants=2)).check(play("asteroid")).question.answers
    assert [answer.span for answer in answers] == [Span("amount", 1, 2), None]


@pytest.mark.parametrize(
    "bad_move",
    [
        play("mine", amount(1)),
        move("pass", put("city", "C4")),
        project("city", put("city", "C4"), put("city", "G3")),
        project("aquifer", put("ocean", "A5")),
    ],
)
def test_a_choice_that_nothing_asked_for_cannot_be_recorded(bad_move):
    table = game(oceans=9)
    verdict = table.check(bad_move)
    assert table.breaches(bad_move) == ["choice_not_asked"]
    assert (verdict.recordable, verdict.changes, verdict.state) == (False, (), table.state)


@pytest.mark.parametrize(
    ("bad_move", "field"),
    [
        (sell(by="p3"), "player"),
        (sell(0), "count"),
        (play("monolith"), "card"),
        (play("helion"), "card"),
        (use("monolith"), "card"),
        (corporation("mine"), "corporation"),
        (claim("banker"), "milestone"),
        (fund("mayor"), "award"),
        (project("space_elevator"), "project"),
        (build("city", "A6"), "choices.0.space"),
        (play("robotic_workforce", copy("monolith")), "choices.0.card"),
        (play("asteroid", remove("p3", 1, "plants")), "choices.0.player"),
        (play("asteroid", remove("neutral", 1, "plants")), "choices.0.player"),
        (play("mine", payment={"gold": 4}), "payment.gold"),
        (play("mine", payment={"steel": -1}), "payment.steel"),
    ],
)
def test_an_unknown_id_or_bad_value_is_malformed_and_the_field_is_named(bad_move, field):
    with pytest.raises(Malformed) as raised:
        game().check(bad_move)
    assert raised.value.field == field


def test_judging_leaves_the_state_as_it_was():
    table = game(mat(), mat("pets"))
    before = to_json(table.state)
    table.check(play("ganymede_colony"))
    assert to_json(table.state) == before
