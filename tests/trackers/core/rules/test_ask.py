"""Questions whose answers can be listed."""

from dataclasses import dataclass

from trackers.core.model.moves import Choice, Move
from trackers.core.model.state import Seat, State
from trackers.core.model.verdict import Phrase, Span, breach
from trackers.core.rules.ask import Pick, of_kind
from trackers.core.rules.play import Play


@dataclass(frozen=True, kw_only=True)
class Take(Choice):
    kind: str = "take"
    pile: str = "left"
    count: int


def judged(*given, most=1, **rest):
    play = Play(State(players={"p1": Seat(name="Ada")}), Move(type="take", choices=given))
    ask = Pick(
        Phrase("take"),
        [Take(count=1), Take(count=2)],
        of_kind(Take, pile="left"),
        lambda choice: [breach("too_many")] if choice.count > most else [],
        **rest,
    )
    return play.verdict(lambda: play.choose(ask))


def codes(verdict):
    return [each.code for each in verdict.breaches]


def test_the_only_legal_answer_goes_without_saying():
    assert judged().move.choices == (Take(count=1),)


def test_it_is_still_asked_for_if_the_table_must_say_or_it_has_a_range():
    assert judged(always_asked=True).ruling() == "incomplete"
    assert judged(spans=lambda _: Span("count", 1, 2)).ruling() == "incomplete"


def test_an_answer_that_is_not_listed_is_judged_like_any_other():
    assert judged(Take(count=0)).ruling() == "legal"
    assert codes(judged(Take(count=3))) == ["too_many"]


def test_a_choice_on_another_subject_is_no_answer():
    assert codes(judged(Take(pile="right", count=1))) == ["choice_not_asked"]


def test_with_no_legal_answer_one_breach_can_stand_for_all_their_faults():
    assert codes(judged(most=0)) == ["too_many"]
    assert codes(judged(most=0, if_none_legal=breach("nothing_to_take"))) == ["nothing_to_take"]
