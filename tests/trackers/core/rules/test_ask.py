"""Questions whose answers can be listed."""

from trackers.core.model.moves import Choice, Move
from trackers.core.model.state import Seat, State
from trackers.core.model.verdict import Phrase, Span, breach
from trackers.core.rules.ask import Ask, of_kind
from trackers.core.rules.play import Play


class Take(Choice):
    kind: str = "take"
    pile: str = "left"
    count: int


def judge(*given, most=1, **rest):
    play = Play(State(players={"p1": Seat(name="Ada")}), Move(type="take", choices=given))
    ask = Ask(
        Phrase("take"),
        [Take(count=1), Take(count=2)],
        of_kind(Take, pile="left"),
        lambda choice: [breach("too_many")] if choice.count > most else [],
        **rest,
    )
    return play.verdict(lambda: play.choose(ask))


def codes(verdict):
    return [each.code for each in verdict.breaches]


def test_the_only_legal_answer_is_chosen_automatically():
    assert judge().move.choices == (Take(count=1),)


def test_the_only_legal_answer_is_asked_for_with_always_asked_or_a_span():
    assert judge(always_asked=True).ruling() == "incomplete"
    assert judge(span=lambda _: Span("count", 1, 2)).ruling() == "incomplete"


def test_an_answer_that_is_not_listed_is_judged_like_any_other():
    assert judge(Take(count=0)).ruling() == "legal"
    assert codes(judge(Take(count=3))) == ["too_many"]


def test_a_choice_about_another_subject_is_refused():
    assert codes(judge(Take(pile="right", count=1))) == ["choice_not_asked"]


def test_if_none_legal_replaces_the_faults_of_all_answers():
    assert codes(judge(most=0)) == ["too_many"]
    assert codes(judge(most=0, if_none_legal=[breach("nothing_to_take")])) == ["nothing_to_take"]
