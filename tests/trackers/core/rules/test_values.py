"""Printed values that the table is asked for."""

from collections.abc import Mapping
from dataclasses import field

from trackers.core.model.moves import Move
from trackers.core.model.shapes import Count, Id
from trackers.core.model.state import Seat, State
from trackers.core.model.verdict import Phrase, breach
from trackers.core.rules.play import Play
from trackers.core.rules.values import ValueChoice, printed_value


class StateWithBox(State):
    box: Mapping[Id, Count] = field(default_factory=dict)


def judge(*values, box=None, money=3):
    choices = tuple(ValueChoice(subject="box.cost", value=value) for value in values)
    state = StateWithBox(players={"p1": Seat(name="Ada")}, box=box or {})
    play = Play(state, Move(type="buy", choices=choices))

    def check_cost(cost):
        return [breach("too_dear")] if cost > money else []

    return play.verdict(
        lambda: printed_value(play, "box.cost", Phrase("cost"), range(5), check_cost)
    )


def test_an_unknown_value_is_asked_for_with_its_illegal_answers_listed():
    answers = judge().question.answers
    assert [answer.breaches for answer in answers] == [(), (), (), (), ("too_dear",)]


def test_a_value_is_not_inferred_from_being_the_only_legal_one():
    assert judge(money=0).ruling() == "incomplete"


def test_an_answer_is_saved_in_the_box_and_not_asked_for_again():
    assert judge(2).state.box == {"cost": 2}
    assert judge(box={"cost": 2}).ruling() == "legal"


def test_a_value_from_the_box_is_still_checked():
    assert [each.code for each in judge(box={"cost": 4}).breaches] == ["too_dear"]


def test_a_move_may_repeat_a_known_value():
    assert judge(2, box={"cost": 2}).ruling() == "legal"


def test_true_is_not_the_answer_1():
    assert [each.code for each in judge(True).breaches] == ["not_an_answer"]
