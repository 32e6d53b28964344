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
from trackers.service.language import Translator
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


def breaches_with_text(
    breaches: Iterable[Breach], translator: Translator
) -> tuple[WordedBreach, ...]:
    return tuple(_breach_with_text(breach, translator) for breach in breaches)


def _breach_with_text(breach: Breach, translator: Translator) -> WordedBreach:
    message = translator.translate(f"breach.{breach.code}", breach.facts)
    readings = translator.game.assumed_rules if translator.game else ()
    # A rule that is certain in general may be our reading for one kind of move.
    assumed = breach.code in readings or breach.facts.get("assumed") is True
    if assumed:
        message = translator.translate("caveat.assumed", {"message": message})
    return WordedBreach(**vars(breach), message=message, assumed=assumed)


def has_breaches(entry: Entry) -> bool:
    return bool(entry.breaches or entry.revised)


def with_breach_messages(entry: Entry, translator: Translator) -> Entry:
    if not has_breaches(entry):
        return entry
    revised = (
        replace(step, breaches=breaches_with_text(step.breaches, translator))
        for step in entry.revised
    )
    return replace(
        entry, breaches=breaches_with_text(entry.breaches, translator), revised=tuple(revised)
    )


def entry_with_text(
    entry: Entry, translator: Translator, entry_at: Callable[[int], Entry]
) -> WordedEntry:
    """The summary of an undo or a redo names the entry that it acted on."""
    is_undo_or_redo = entry.kind in ("undo", "redo")
    subject = entry_at(entry.target) if is_undo_or_redo and entry.target else entry
    summary = _summary(subject.move or {}, translator, subject.amended)
    if is_undo_or_redo:
        summary = translator.summariser.fill(f"summary.{entry.kind}", what=summary)
    move = entry.move if entry.kind == "move" else None
    explanation = translator.explainer.explain(Outcome(entry.changes, entry.workings, move))
    fields = vars(with_breach_messages(entry, translator))
    return WordedEntry(**fields, summary=summary, explanation=explanation)


def steps_with_text(steps: Iterable[Step], translator: Translator) -> tuple[WordedStep, ...]:
    def with_text(step: Step) -> WordedStep:
        # An import does not validate the changes of the steps that an amendment revised.
        changes = list(filter(translator.explainer.can_read, step.changes))
        explanation = translator.explainer.explain(Outcome(changes, step.workings, step.move))
        return WordedStep(**vars(step) | _texts_of(step, translator), explanation=explanation)

    return tuple(map(with_text, steps))


def moves_with_text(steps: Iterable[Step], translator: Translator) -> tuple[WordedMove, ...]:
    names = hints_of(EffectiveMove)
    return tuple(
        WordedMove(**{name: getattr(step, name) for name in names} | _texts_of(step, translator))
        for step in steps
    )


def traces_with_text(
    traces: Iterable[DiscardedMove], translator: Translator
) -> tuple[WordedTrace, ...]:
    return tuple(
        WordedTrace(**vars(trace), summary=_summary(trace.move, translator, trace.amended))
        for trace in traces
    )


def _texts_of(step: Step, translator: Translator) -> dict[str, Any]:
    return {
        "breaches": breaches_with_text(step.breaches, translator),
        "summary": _summary(step.move, translator),
    }


def _summary(move: MoveJson, translator: Translator, amended: tuple[Amended, ...] = ()) -> str:
    assert translator.game
    summariser = translator.summariser
    try:
        summary = summariser.summarise(translator.game.read_move(move))
    except Malformed:
        # A log must open even if this release cannot read one of its moves.
        summary = summariser.with_player(move.get("player"), move.get("type", ""))
    return summariser.fill(f"summary.{amended[0].op}", what=summary) if amended else summary


def build_offer(
    verdict: Verdict[Any], translator: Translator, anyway: Collection[str] = ()
) -> Offer:
    breaches = breaches_with_text(verdict.breaches, translator)
    texts = translator.explainer.format_workings(verdict.workings)
    return Offer(verdict.ruling(anyway), to_json(verdict.move), breaches, verdict.workings, texts)


def build_check(
    verdict: Verdict[Any], translator: Translator, anyway: Collection[str] = ()
) -> Check:
    assert translator.game
    status = translator.game.status(verdict.state)
    translator = replace(translator, pending=verdict.state)
    question = _question_with_text(verdict.question, translator) if verdict.question else None
    offer = build_offer(verdict, translator, anyway)
    cautions = tuple(
        Caution(each.code, translator.translate(f"caution.{each.code}", each.facts), each.facts)
        for each in verdict.cautions
    )
    return Check(
        **vars(offer),
        summary=_summary(offer.move, translator),
        question=question,
        cautions=cautions,
        changes=verdict.changes,
        explanation=translator.explainer.explain(
            Outcome(verdict.changes, verdict.workings, offer.move)
        ),
        table_status=status,
    )


def _question_with_text(question: Question, translator: Translator) -> WordedQuestion:
    answers = tuple(
        Answer(
            choice=to_json(answer.choice),
            label=translator.translate(f"answer.{answer.label.code}", answer.label.facts),
            breaches=answer.breaches,
            range=answer.span,
            target=answer.target,
        )
        for answer in question.answers
    )
    code, facts = question.prompt.code, question.prompt.facts
    return WordedQuestion(code, translator.translate(f"question.{code}", facts), facts, answers)
