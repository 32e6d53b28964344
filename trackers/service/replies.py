"""What replies carry, and how the rules' codes are given their sentences."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, NewType

from trackers.core.history.card_earnings import Earning
from trackers.core.history.log import Amended, EffectiveMove, Entry, Step
from trackers.core.history.move_history import DiscardedMove
from trackers.core.model.moves import ChoiceJson, MoveJson
from trackers.core.model.score import Score, Standing
from trackers.core.model.shapes import Malformed, hints_of, to_json
from trackers.core.model.state import Change, State
from trackers.core.model.verdict import Breach, Facts, Phrase, Question, Ruling, Span, Verdict
from trackers.service.language import Speaker

GameId = NewType("GameId", str)


class SameBothWays:
    """A reply that is also a request, and so has one schema."""


class Position:
    """Stands in a type for a state with any fields left out."""


@dataclass(frozen=True)
class WordedBreach(Breach):
    """A rule that says no. `fix` is the tracked value behind it, if there is one.

    An `assumed` rule is our own reading, which no rulebook has confirmed.
    """

    message: str = ""
    assumed: bool = False


@dataclass(frozen=True, kw_only=True)
class WordedEntry(Entry):
    """`summary` is the entry in one line of words.

    `undoable` is the entry that undo would now take back, and `redoable` the undo that redo would;
    0 means none. An amendment holds the net `changes`, and in `revised` only the moves that now
    act otherwise.
    """

    summary: str


@dataclass(frozen=True, kw_only=True)
class WordedMove(EffectiveMove):
    """A move as it now counts. It is known by `revision`, and was last worked out in `entry`.

    A move that ends a round or the game has the players' `totals` at that point.
    """

    summary: str


@dataclass(frozen=True, kw_only=True)
class WordedStep(Step):
    """A move that stands, with all that it did."""

    summary: str


@dataclass(frozen=True, kw_only=True)
class WordedTrace(DiscardedMove):
    """A move that does not count, or an undone amendment, which has `amended`.

    Its place is just before the standing move `before`, or at the end if that is null.
    """

    summary: str


@dataclass(frozen=True)
class Answer:
    """Add `choice` to the move's choices. It is legal if `breaches` is empty.

    With a `range`, that field of the choice may be set to any number in it.
    """

    choice: ChoiceJson
    label: str
    breaches: tuple[str, ...]
    range: Span | None


@dataclass(frozen=True)
class WordedQuestion:
    code: str
    message: str
    facts: Facts
    answers: tuple[Answer, ...]


@dataclass(frozen=True)
class Caution:
    """Something that follows from a move, and that the player may not mean."""

    code: str
    message: str
    facts: Facts


@dataclass(frozen=True)
class Offer:
    """A move with its defaults filled in. It is open unless the verdict is `illegal`."""

    verdict: Ruling
    move: MoveJson
    breaches: tuple[Breach, ...]
    workings: tuple[Phrase, ...]


@dataclass(frozen=True)
class Check(Offer):
    """While there is a question, `changes` go only as far as the question."""

    summary: str
    question: WordedQuestion | None
    cautions: tuple[Caution, ...]
    changes: tuple[Change, ...]


@dataclass(frozen=True)
class CheckedPosition(Check):
    """`state` is what the move leads to, or as far as it gets."""

    state: State


@dataclass(frozen=True)
class PositionCheck(CheckedPosition):
    """Of a `partial` position, `unchecked` are the breaches that rest on what it left out.

    `supposed` has, by key, the values that were put in their place for the rules to go on.
    """

    unchecked: tuple[Breach, ...]
    supposed: Mapping[str, Any]


@dataclass(frozen=True)
class Obstacle(CheckedPosition):
    """The move that holds up an amendment: its own if `target` is null, else that later one."""

    target: int | None


@dataclass(frozen=True)
class Preview:
    """What an amendment would do, unless there is an `obstacle`.

    `marked` moves would break a rule that they did not. `adjustments` touch values that the
    amendment affects, and may have been correcting this very mistake.
    """

    obstacle: Obstacle | None
    score_before: Score
    score_after: Score | None = None
    changes: tuple[Change, ...] = ()
    marked: tuple[WordedMove, ...] = ()
    adjustments: tuple[WordedMove, ...] = ()


@dataclass(frozen=True)
class History:
    """`inserted` and `replaced` are the revisions of the `moves` that amendments put there.

    Up to revision `imported`, the log and its devices are those of the table that was exported.
    """

    revision: int
    moves: tuple[WordedMove, ...]
    inserted: tuple[int, ...]
    replaced: tuple[int, ...]
    traces: tuple[WordedTrace, ...]
    imported: int


@dataclass(frozen=True)
class Steps:
    revision: int
    steps: tuple[WordedStep, ...]


@dataclass(frozen=True)
class Offers:
    revision: int
    offers: tuple[Offer, ...]


@dataclass(frozen=True)
class ListedGame:
    id: GameId
    name: str
    min_players: int
    max_players: int


@dataclass(frozen=True)
class Games:
    games: tuple[ListedGame, ...]


@dataclass(frozen=True)
class Words:
    """Terms and sentences by "section.code". `$name` in a sentence stands for a fact."""

    language: str
    words: Mapping[str, str]


@dataclass(frozen=True)
class TableView:
    """`epoch` changes when a table is restored from a backup. Earlier revisions are then void."""

    id: str
    game: GameId
    epoch: str
    revision: int
    state: State
    device: str


@dataclass(frozen=True)
class CreatedTable(TableView):
    code: str
    token: str


@dataclass(frozen=True)
class Standings:
    standings: tuple[Standing, ...]


@dataclass(frozen=True)
class Earnings:
    """`cards` are those that each player has, whether or not they have earned anything."""

    earnings: tuple[Earning, ...]
    cards: Mapping[str, tuple[str, ...]]


@dataclass(frozen=True)
class Written:
    """`revision` and `state` are the newest, also when a repeated request gets an older entry."""

    revision: int
    entry: WordedEntry
    state: State


@dataclass(frozen=True)
class LogPage:
    """`next` is the `after` of the next page, or null on the last."""

    revision: int
    entries: tuple[WordedEntry, ...]
    next: int | None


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
    """An undo or a redo is told by the entry that it acted on."""
    is_step = entry.kind in ("undo", "redo")
    told = entry_at(entry.target) if is_step and entry.target else entry
    summary = _summary(told.move or {}, speaker, told.amended)
    if is_step:
        summary = speaker.summariser.fill(f"summary.{entry.kind}", what=summary)
    return WordedEntry(**vars(with_worded_breaches(entry, speaker)), summary=summary)


def worded_steps(steps: Iterable[Step], speaker: Speaker) -> tuple[WordedStep, ...]:
    return tuple(WordedStep(**vars(step) | _words_of(step, speaker)) for step in steps)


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
        summary = summariser.move(speaker.game.read_move(move))
    except Malformed:
        # A log opens whatever has become of its moves' shapes.
        summary = summariser.by(move.get("player"), move.get("type", ""))
    return summariser.fill(f"summary.{amended[0].op}", what=summary) if amended else summary


def offer_of(verdict: Verdict[Any], speaker: Speaker, anyway: Collection[str] = ()) -> Offer:
    breaches = worded(verdict.breaches, speaker)
    return Offer(verdict.ruling(anyway), to_json(verdict.move), breaches, verdict.workings)


def check_of(verdict: Verdict[Any], speaker: Speaker, anyway: Collection[str] = ()) -> Check:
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
