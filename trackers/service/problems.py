"""Turns every failure into an RFC 9457 problem document, in the client's language."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from trackers.core.formats import NewerFormat
from trackers.core.history.amendments import AmendmentBlocked
from trackers.core.history.log import MoveRefused, NothingToUndoOrRedo
from trackers.core.model.name_matching import Unknown
from trackers.core.model.shapes import Invalid, Malformed
from trackers.service.language import Speaker
from trackers.service.replies import Check
from trackers.service.suggestions import suggest_ids
from trackers.service.wording import check_of


class Failure(Exception):
    def __init__(self, status: int, code: str, **facts: object) -> None:
        super().__init__(status, code)
        self.status, self.code, self.facts = status, code, facts


@dataclass(frozen=True)
class FieldError:
    """`field` is a dotted path into the body or the query; empty for the body as a whole.

    `message` is for a player to read beside the field, and names no path or id. `detail` is for a
    programmer. If the fault is in a tracked value, `key` is that value's. For an unknown id,
    `nearest` has up to three that may be meant, best first.
    """

    field: str
    code: str
    message: str
    detail: str
    key: str | None
    nearest: tuple[str, ...]


@dataclass(frozen=True)
class Problem:
    """`code` is stable; `title` and `detail` follow Accept-Language."""

    type: str
    status: int
    code: str
    title: str
    detail: str
    errors: tuple[FieldError, ...]


@dataclass(frozen=True)
class Refusal(Check, Problem):
    """A problem that includes the check of the refused move.

    If a later move blocks an amendment, `target` is that move's revision.
    """

    target: int | None


@contextmanager
def within_field(name: str) -> Iterator[None]:
    """Make the path of a fault in a move relative to the request's body."""
    try:
        yield
    except Malformed as fault:
        raise fault.within(name) from None


# The errors that are not bugs.
EXPECTED = Failure, Invalid, Malformed, NewerFormat, NothingToUndoOrRedo, MoveRefused


def to_problem(error: Exception, speaker: Speaker) -> Problem:
    match error:
        case MoveRefused():
            return _refusal(error, speaker)
        case Invalid() | Malformed():
            return _malformed_problem(error.faults, speaker)
        case NothingToUndoOrRedo():
            return _simple_problem(speaker, 409, f"nothing_to_{error}")
        case NewerFormat():
            return _simple_problem(speaker, 503, "newer_format")
        case Failure():
            return _simple_problem(speaker, error.status, error.code, **error.facts)
    return _simple_problem(speaker, 500, "server_fault")


def _problem(
    speaker: Speaker, status: int, code: str, detail: str, errors: Sequence[FieldError] = ()
) -> Problem:
    title = speaker.say(f"status.{status}")
    return Problem("about:blank", status, code, title, detail, tuple(errors))


def _simple_problem(speaker: Speaker, status: int, code: str, **facts: object) -> Problem:
    detail, _ = _add_suggestions(speaker.say(f"problem.{code}", facts), facts, "", speaker)
    return _problem(speaker, status, code, detail)


def _add_suggestions(
    sentence: str, facts: Mapping[str, object], field: str, speaker: Speaker
) -> tuple[str, tuple[str, ...]]:
    unknown = facts.get("unknown")
    if ids := suggest_ids(unknown, field, speaker) if isinstance(unknown, Unknown) else ():
        sentence = speaker.say("caveat.nearest", {"message": sentence, "ids": ids})
    return sentence, ids


def _malformed_problem(faults: Sequence[Malformed], speaker: Speaker) -> Problem:
    errors = [_field_error(fault, speaker) for fault in faults]
    detail = " ".join(f"{e.field}: {e.detail}" if e.field else e.detail for e in errors)
    return _problem(speaker, 400, "malformed", detail, errors)


def _field_error(fault: Malformed, speaker: Speaker) -> FieldError:
    """A message that mentions JSON or ids has a version for players, under `plain`."""
    message = sentence = speaker.say(f"field.{fault.code}", fault.facts)
    if f"plain.{fault.code}" in speaker.words:
        message = speaker.say(f"plain.{fault.code}", fault.facts)
    elif (card := fault.facts.get("card")) and speaker.term("card", card) == card:
        message = speaker.say("plain.unknown_card")
    key = str(fault.facts.get("key", "")) or None
    sentence, nearest = _add_suggestions(sentence, fault.facts, key or fault.field, speaker)
    detail = f"{key}: {sentence}" if key else sentence
    return FieldError(fault.field, fault.code, message, detail, key, nearest)


def _refusal(refusal: MoveRefused, speaker: Speaker) -> Refusal:
    check = check_of(refusal.verdict, speaker, refusal.anyway)
    code: str = check.verdict
    if code == "legal":
        code, detail = "caution", " ".join(each.message for each in check.cautions)
    elif check.question and code == "incomplete":
        detail = check.question.message
    else:
        detail = " ".join(getattr(breach, "message", "") for breach in check.breaches)
    target = refusal.revision if isinstance(refusal, AmendmentBlocked) else None
    if target:
        detail = speaker.say("amendment.blocked", {"revision": target, "detail": detail})
    return Refusal(**vars(_problem(speaker, 422, code, detail)), **vars(check), target=target)
