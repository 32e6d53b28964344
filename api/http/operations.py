"""Makes a resource's methods: of the service's operations, and of the server's own."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial, wraps
from typing import Any

from flask import Response, g, request
from gunicorn.http.errors import ParseException
from limits import RateLimitItem

from api.http.host import ServerHost, bearer, require_right_to_start
from api.http.large_bodies import SHORT_BYTES, Upload
from api.http.responses import response_of
from api.tables.access import Right
from api.tables.workload import Workload, run_slow
from trackers.service.calls import Call, Handler, Operation, Signature
from trackers.service.problems import Failure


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
        call: Call = g.call
        work = partial(operation.handler, call, **arguments)
        # What neither has a table nor starts one needs no store.
        if operation.signature.is_slow(arguments.get("body")):
            return run_slow(work)
        return work() if call.table or starts else call.host.run_long(work)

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
        with Upload() as upload, Workload() as workload:
            host = ServerHost(endpoint.right, workload)
            call = g.call = Call(host)
            if endpoint.starts:
                # Any site can make a browser post a form, which must use up no allowance.
                _require_json()
                require_right_to_start(bearer(), endpoint.starts)
            query = request.query_string.decode(errors="replace")
            body = partial(_body, signature.most_bytes, upload, workload)
            outcome = handler(resource, **call.arguments(signature, path, query, body))
            if isinstance(outcome, Response):
                return outcome
            return response_of(signature.reply(outcome))

    handle.declared = endpoint  # type: ignore[attr-defined]
    return handle


def _require_json() -> None:
    if not request.is_json:
        raise Failure(415, "not_json")


def _body(most_bytes: int, upload: Upload, workload: Workload) -> bytes:
    _require_json()
    length = request.content_length
    if (length or 0) > most_bytes:
        raise Failure(413, "too_large", most=most_bytes)
    # One more than the limit, since a body of unknown length is cut there without complaint.
    request.max_content_length = most_bytes + 1
    is_short = length is not None and length <= SHORT_BYTES
    try:
        data = request.get_data() if is_short else upload.read(request.stream, most_bytes + 1)
    except ParseException:
        # Its message quotes the body, which may hold a token, so it must not be logged.
        raise Failure(400, "bad_request") from None
    workload.take_in(len(data))
    return data
