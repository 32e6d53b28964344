"""Makes a resource's methods: of the service's operations, and of the server's own."""

from collections.abc import Callable, Mapping
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial, wraps
from typing import Any

from flask import Response, g, request
from gunicorn.http.errors import ParseException
from limits import RateLimitItem

from api.http.host import ServerHost
from api.http.responses import response_of
from api.http.uploads import in_time, may_be_large, place_for_upload
from api.tables.access import Right
from trackers.service.calls import Call, Handler, Operation, Signature
from trackers.service.parsing import MOST_BYTES
from trackers.service.problems import Failure

_AT_ONCE = nullcontext()


@dataclass(frozen=True)
class Endpoint:
    signature: Signature
    # What a device must be allowed to do, on a route under a table.
    right: Right
    # For a route that starts a table: how often it may. It also needs the host's key, if any.
    starts: RateLimitItem | None = None


def served(
    operation: Operation, *, right: Right = "play", starts: RateLimitItem | None = None
) -> Handler:
    @wraps(operation.handler)
    def handler(resource: object, **arguments: Any) -> object:
        return operation.handler(g.call, **arguments)

    return _method(Endpoint(operation.signature, right, starts), handler)


def operation(
    replies: Mapping[int, object], *, right: Right = "play", **input: Any
) -> Callable[[Handler], Handler]:
    """For what only a server does. The method gets a Call's `arguments`."""
    return lambda handler: _method(Endpoint(Signature(replies=replies, **input), right), handler)


def _method(endpoint: Endpoint, handler: Handler) -> Handler:
    signature = endpoint.signature

    @wraps(handler)
    def handle(resource: object, **path: str) -> Response:
        host = ServerHost(endpoint.right)
        call = g.call = Call(host)
        if endpoint.starts:
            # Any site can make a browser post a form, which must use up no allowance.
            _require_json()
            host.require_right_to_start(endpoint.starts)
        query = request.query_string.decode(errors="replace")
        is_large = signature.most_bytes > MOST_BYTES and may_be_large()
        with place_for_upload() if is_large else _AT_ONCE:
            read = partial(in_time, _body) if is_large else _body
            arguments = call.arguments(signature, path, query, lambda: read(signature.most_bytes))
            outcome = handler(resource, **arguments)
        return outcome if isinstance(outcome, Response) else response_of(signature.reply(outcome))

    handle.declared = endpoint  # type: ignore[attr-defined]
    return handle


def _require_json() -> None:
    if not request.is_json:
        raise Failure(415, "not_json")


def _body(most_bytes: int) -> bytes:
    _require_json()
    if (request.content_length or 0) > most_bytes:
        raise Failure(413, "too_large", most=most_bytes)
    # One more than the limit, since a body of unknown length is cut there without complaint.
    request.max_content_length = most_bytes + 1
    try:
        return request.get_data()
    except ParseException:
        # Its message quotes the body, which may hold a token, so it must not be logged.
        raise Failure(400, "bad_request") from None
