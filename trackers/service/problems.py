"""Turns every failure into an RFC 9457 problem document, in the client's language."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from trackers.core.formats import NewerFormat
from trackers.core.history.amendments import AmendmentBlocked
from trackers.core.history.log import MoveRefused, NothingToUndoOrRedo
from trackers.core.model.name_matching import Unknown
from trackers.core.model.shapes import Invalid, Malformed
from trackers.service.language import Translator
from trackers.service.replies import Check
from trackers.service.suggestions import suggest_ids
from trackers.service.wording import build_check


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


# The errors that are not bugs.
EXPECTED = Failure, Invalid, Malformed, NewerFormat, NothingToUndoOrRedo, MoveRefused


def to_problem(error: Exception, translator: Translator) -> Problem:
    match error:
        case MoveRefused():
            return _refusal(error, translator)
        case Invalid() | Malformed():
            return _malformed_problem(error.faults, translator)
        case NothingToUndoOrRedo():
            return _simple_problem(translator, 409, f"nothing_to_{error}")
        case NewerFormat():
            return _simple_problem(translator, 503, "newer_format")
        case Failure():
            return _simple_problem(translator, error.status, error.code, **error.facts)
    return _simple_problem(translator, 500, "server_fault")


def _problem(
    translator: Translator, status: int, code: str, detail: str, errors: Sequence[FieldError] = ()
) -> Problem:
    title = translator.translate(f"status.{status}")
    return Problem("about:blank", status, code, title, detail, tuple(errors))


def _simple_problem(translator: Translator, status: int, code: str, **facts: object) -> Problem:
    detail, _ = _add_suggestions(
        translator.translate(f"problem.{code}", facts), facts, "", translator
    )
    return _problem(translator, status, code, detail)


def _add_suggestions(
    sentence: str, facts: Mapping[str, object], field: str, translator: Translator
) -> tuple[str, tuple[str, ...]]:
    unknown = facts.get("unknown")
    if ids := suggest_ids(unknown, field, translator) if isinstance(unknown, Unknown) else ():
        sentence = translator.translate("caveat.nearest", {"message": sentence, "ids": ids})
    return sentence, ids


def _malformed_problem(faults: Sequence[Malformed], translator: Translator) -> Problem:
    errors = [_field_error(fault, translator) for fault in faults]
    detail = " ".join(f"{e.field}: {e.detail}" if e.field else e.detail for e in errors)
    return _problem(translator, 400, "malformed", detail, errors)


def _field_error(fault: Malformed, translator: Translator) -> FieldError:
    """A message that mentions JSON or ids has a version for players, under `plain`."""
    message = sentence = translator.translate(f"field.{fault.code}", fault.facts)
    if f"plain.{fault.code}" in translator.words:
        message = translator.translate(f"plain.{fault.code}", fault.facts)
    elif (card := fault.facts.get("card")) and translator.term("card", card) == card:
        message = translator.translate("plain.unknown_card")
    key = str(fault.facts.get("key", "")) or None
    sentence, nearest = _add_suggestions(sentence, fault.facts, key or fault.field, translator)
    detail = f"{key}: {sentence}" if key else sentence
    return FieldError(fault.field, fault.code, message, detail, key, nearest)


def _refusal(refusal: MoveRefused, translator: Translator) -> Refusal:
    check = build_check(refusal.verdict, translator, refusal.anyway)
    code: str = check.verdict
    if code == "legal":
        code, detail = "caution", " ".join(each.message for each in check.cautions)
    elif check.question and code == "incomplete":
        detail = check.question.message
    else:
        detail = " ".join(getattr(breach, "message", "") for breach in check.breaches)
    target = refusal.revision if isinstance(refusal, AmendmentBlocked) else None
    if target:
        detail = translator.translate("amendment.blocked", {"revision": target, "detail": detail})
    return Refusal(**vars(_problem(translator, 422, code, detail)), **vars(check), target=target)
