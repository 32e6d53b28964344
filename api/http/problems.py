"""Every failure leaves as an RFC 9457 problem document, in the asker's language."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import msgspec
from flask import Flask, Response, current_app, g
from werkzeug.exceptions import HTTPException

from api.http.accept_language import wanted_language
from api.http.schemas import Invalid
from api.stores.base import MOST_DEVICES, StoreDown, TableFull, TooManyDevices
from trackers.core.amending import Blocked
from trackers.core.formats import NewerFormat
from trackers.core.log import NothingTo, Refused
from trackers.core.shapes import Malformed
from trackers.service.language import Speaker
from trackers.service.replies import Check, check_of

HTTP_CODES = {
    404: "not_found",
    405: "method_not_allowed",
    413: "too_large",
    429: "too_many_requests",
    500: "server_fault",
}


class Failure(Exception):
    def __init__(self, status: int, code: str, **facts: object) -> None:
        super().__init__(status, code)
        self.status, self.code, self.facts = status, code, facts


@dataclass(frozen=True)
class FieldError:
    """`field` is a dotted path into the body or the query; empty for the body as a whole.

    `message` is for a player to read beside the field, and names no path or id. `detail` is for a
    programmer. If the fault is in a tracked value, `key` is that value's.
    """

    field: str
    code: str
    message: str
    detail: str
    key: str | None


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
    """A problem that is also the check of the refused move.

    If it is a later move that holds up an amendment, `target` is its revision.
    """

    target: int | None


@contextmanager
def field(name: str) -> Iterator[None]:
    """The rules name a field within a move. The client needs it within the body."""
    try:
        yield
    except Malformed as fault:
        raise fault.within(name) from None


def speaker() -> Speaker:
    if table := g.get("table"):
        return Speaker(wanted_language(), table.game, table.state)
    return Speaker(wanted_language(), g.get("game"))


def handle_problems(app: Flask) -> None:
    app.register_error_handler(Failure, lambda e: _plain(e.status, e.code, **e.facts))
    app.register_error_handler(Invalid, lambda e: _malformed(e.faults))
    app.register_error_handler(Malformed, lambda e: _malformed([e]))
    app.register_error_handler(Refused, _refused)
    app.register_error_handler(NothingTo, lambda e: _plain(409, f"nothing_to_{e}"))
    app.register_error_handler(NewerFormat, lambda _: _plain(503, "newer_format"))
    app.register_error_handler(TableFull, lambda _: _plain(409, "table_full"))
    app.register_error_handler(
        TooManyDevices, lambda _: _plain(409, "too_many_devices", most=MOST_DEVICES)
    )
    app.register_error_handler(StoreDown, _store_down)
    app.register_error_handler(HTTPException, _http)


def _problem(status: int, code: str, detail: str, errors: Sequence[FieldError] = ()) -> Problem:
    title = speaker().say(f"status.{status}")
    return Problem("about:blank", status, code, title, detail, tuple(errors))


def _send(problem: Problem) -> Response:
    body = msgspec.json.encode(problem)
    response = Response(body, problem.status, content_type="application/problem+json")
    response.headers["Cache-Control"] = "no-store"
    if problem.status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def _plain(status: int, code: str, **facts: object) -> Response:
    return _send(_problem(status, code, speaker().say(f"problem.{code}", facts)))


def _malformed(faults: Sequence[Malformed]) -> Response:
    errors = [_field_error(fault, speaker()) for fault in faults]
    detail = " ".join(f"{e.field}: {e.detail}" if e.field else e.detail for e in errors)
    return _send(_problem(400, "malformed", detail, errors))


def _field_error(fault: Malformed, voice: Speaker) -> FieldError:
    """A sentence that speaks of JSON or ids has a twin for players, under `plain`."""
    message = sentence = voice.say(f"field.{fault.code}", fault.facts)
    if f"plain.{fault.code}" in voice.words:
        message = voice.say(f"plain.{fault.code}", fault.facts)
    elif (card := fault.facts.get("card")) and voice.term("card", card) == card:
        message = voice.say("plain.unknown_card")
    key = str(fault.facts.get("key", "")) or None
    detail = f"{key}: {sentence}" if key else sentence
    return FieldError(fault.field, fault.code, message, detail, key)


def _refused(refusal: Refused) -> Response:
    check = check_of(refusal.verdict, speaker(), refusal.anyway)
    code: str = check.verdict
    if code == "legal":
        code, detail = "caution", " ".join(each.message for each in check.cautions)
    elif check.question and code == "incomplete":
        detail = check.question.message
    else:
        detail = " ".join(getattr(breach, "message", "") for breach in check.breaches)
    target = refusal.revision if isinstance(refusal, Blocked) else None
    if target:
        detail = speaker().say("amendment.blocked", {"revision": target, "detail": detail})
    return _send(Refusal(**vars(_problem(422, code, detail)), **vars(check), target=target))


def _store_down(error: StoreDown) -> Response:
    current_app.logger.error("The store failed: %s", error)
    return _plain(503, "store_down")


def _http(error: HTTPException) -> Response:
    status = error.code or 500
    response = _plain(status, HTTP_CODES.get(status, "bad_request"))
    response.headers.extend((k, v) for k, v in error.get_headers() if k in ("Allow", "Retry-After"))
    return response
