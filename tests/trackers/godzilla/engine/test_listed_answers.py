"""A phone can send only listed answers, so questions must list the illegal ones too."""

import pytest

from tests.trackers.godzilla.scenario import damage, game, play, throw, walk


def throw_choices(thrown, spaces, **fields):
    return throw(thrown)[0], {"kind": "distance", "of": "throw", "spaces": spaces} | fields


@pytest.mark.parametrize(
    ("move", "breaches"),
    [
        (play(attack=1), {"not_in_your_space"}),
        (play(attack=1, range=2), {"out_of_range", "not_straight", "ranged_cannot_throw"}),
        (play(damage("p2", several=True), attack=1), {"one_target", "not_in_your_space"}),
        (play(move=2), {"too_far"}),
        (play(walk(1, each_space=True), move=2), {"on_large_building", "move_destroys_nothing"}),
        (play(*throw_choices("tank", 1), attack=2), {"vehicle_hits_one"}),
        (play(*throw_choices("tank", 2, each_space=True), attack=2), {"vehicle_flies_over"}),
        (play(*throw_choices("p2", 1), attack=2), {"large_building_falls", "one_per_space"}),
        (play(*throw_choices("p2", 2), attack=2), {"throw_stops_earlier", "one_per_space"}),
    ],
)
def test_a_question_lists_the_answers_that_break_its_rules(move, breaches):
    answers = game().check(move).question.answers
    assert {code for answer in answers for code in answer.breaches} == breaches


def test_a_path_is_asked_about_only_on_request():
    assert game().allows(play(walk(2), move=2))
    assert game().asks(play(walk(2, each_space=True), move=2)) == "moving"
