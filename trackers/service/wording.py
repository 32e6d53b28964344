"""Builds replies from what the rules return, adding the texts of the request's language."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from typing import Any

from trackers.core.history.log import Amended, EffectiveMove, Entry, Step
from trackers.core.history.move_history import DiscardedMove
from trackers.core.model.moves import MoveJson
from trackers.core.model.shapes import Malformed, hints_of, to_json
from trackers.core.model.verdict import Breach, Question, Verdict
from trackers.core.text.explanation import Outcome
from trackers.service.language import Speaker
from trackers.service.replies import (
    Answer,
    Caution,
    Check,
    Offer,
    WordedBreach,
    WordedEntry,
    WordedMove,
    WordedQuestion,
    WordedStep,
    WordedTrace,
)


def worded(breaches: Iterable[Breach], speaker: Speaker) -> tuple[WordedBreach, ...]:
    return tuple(_worded_breach(breach, speaker) for breach in breaches)


def _worded_breach(breach: Breach, speaker: Speaker) -> WordedBreach:
    message = speaker.say(f"breach.{breach.code}", breach.facts)
    readings = speaker.game.assumed_rules if speaker.game else ()
    # A rule that is certain in general may be our reading for one kind of move.
    assumed = breach.code in readings or breach.facts.get("assumed") is True
    if assumed:
        message = speaker.say("caveat.assumed", {"message": message})
    return WordedBreach(**vars(breach), message=message, assumed=assumed)


def has_breaches(entry: Entry) -> bool:
    return bool(entry.breaches or entry.revised)


def with_worded_breaches(entry: Entry, speaker: Speaker) -> Entry:
    if not has_breaches(entry):
        return entry
    revised = (replace(step, breaches=worded(step.breaches, speaker)) for step in entry.revised)
    return replace(entry, breaches=worded(entry.breaches, speaker), revised=tuple(revised))


def worded_entry(entry: Entry, speaker: Speaker, entry_at: Callable[[int], Entry]) -> WordedEntry:
    """The summary of an undo or a redo names the entry that it acted on."""
    is_undo_or_redo = entry.kind in ("undo", "redo")
    subject = entry_at(entry.target) if is_undo_or_redo and entry.target else entry
    summary = _summary(subject.move or {}, speaker, subject.amended)
    if is_undo_or_redo:
        summary = speaker.summariser.fill(f"summary.{entry.kind}", what=summary)
    move = entry.move if entry.kind == "move" else None
    explanation = speaker.explainer.explain(Outcome(entry.changes, entry.workings, move))
    fields = vars(with_worded_breaches(entry, speaker))
    return WordedEntry(**fields, summary=summary, explanation=explanation)


def worded_steps(steps: Iterable[Step], speaker: Speaker) -> tuple[WordedStep, ...]:
    explain = speaker.explainer.explain
    return tuple(
        WordedStep(
            **vars(step) | _words_of(step, speaker),
            explanation=explain(Outcome(step.changes, step.workings, step.move)),
        )
        for step in steps
    )


def worded_moves(steps: Iterable[Step], speaker: Speaker) -> tuple[WordedMove, ...]:
    names = hints_of(EffectiveMove)
    return tuple(
        WordedMove(**{name: getattr(step, name) for name in names} | _words_of(step, speaker))
        for step in steps
    )


def worded_traces(traces: Iterable[DiscardedMove], speaker: Speaker) -> tuple[WordedTrace, ...]:
    return tuple(
        WordedTrace(**vars(trace), summary=_summary(trace.move, speaker, trace.amended))
        for trace in traces
    )


def _words_of(step: Step, speaker: Speaker) -> dict[str, Any]:
    return {"breaches": worded(step.breaches, speaker), "summary": _summary(step.move, speaker)}


def _summary(move: MoveJson, speaker: Speaker, amended: tuple[Amended, ...] = ()) -> str:
    assert speaker.game
    summariser = speaker.summariser
    try:
        summary = summariser.summarise(speaker.game.read_move(move))
    except Malformed:
        # A log must open even if this release cannot read one of its moves.
        summary = summariser.with_player(move.get("player"), move.get("type", ""))
    return summariser.fill(f"summary.{amended[0].op}", what=summary) if amended else summary


def offer_of(verdict: Verdict[Any], speaker: Speaker, anyway: Collection[str] = ()) -> Offer:
    breaches = worded(verdict.breaches, speaker)
    texts = speaker.explainer.format_workings(verdict.workings)
    return Offer(verdict.ruling(anyway), to_json(verdict.move), breaches, verdict.workings, texts)


def check_of(verdict: Verdict[Any], speaker: Speaker, anyway: Collection[str] = ()) -> Check:
    assert speaker.game
    status = speaker.game.status(verdict.state)
    speaker = replace(speaker, pending=verdict.state)
    question = _worded_question(verdict.question, speaker) if verdict.question else None
    offer = offer_of(verdict, speaker, anyway)
    cautions = tuple(
        Caution(each.code, speaker.say(f"caution.{each.code}", each.facts), each.facts)
        for each in verdict.cautions
    )
    return Check(
        **vars(offer),
        summary=_summary(offer.move, speaker),
        question=question,
        cautions=cautions,
        changes=verdict.changes,
        explanation=speaker.explainer.explain(
            Outcome(verdict.changes, verdict.workings, offer.move)
        ),
        table_status=status,
    )


def _worded_question(question: Question, speaker: Speaker) -> WordedQuestion:
    answers = tuple(
        Answer(
            choice=to_json(answer.choice),
            label=speaker.say(f"answer.{answer.label.code}", answer.label.facts),
            breaches=answer.breaches,
            range=answer.span,
        )
        for answer in question.answers
    )
    code, facts = question.prompt.code, question.prompt.facts
    return WordedQuestion(code, speaker.say(f"question.{code}", facts), facts, answers)
