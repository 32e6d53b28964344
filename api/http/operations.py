"""Builds flask-restx resources and their methods from operations."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import partial, wraps
from typing import Any

from flask import Response, g, request
from flask_restx import Namespace, Resource
from gunicorn.http.errors import ParseException
from limits import RateLimitItem

from api.http.host import ServerHost, bearer_token, require_right_to_start
from api.http.large_bodies import SHORT_BYTES, Upload
from api.http.rate_limits import IMPORTS, NEW_TABLES
from api.http.responses import to_response
from api.tables.workload import Workload, let_others_go_first, run_slow
from trackers.service.calls import Call, Handler, Operation, Signature
from trackers.service.problems import Failure

# The resources that start a table, and how often they may. They also need the host's key, if any.
START_LIMITS = {"TableList": NEW_TABLES, "Imports": IMPORTS}
# Options are most of a busy server's work, and moves should not queue behind them.
CAN_WAIT = {"PlayerOptions"}


def add_resources(routes: Namespace, operations: Iterable[Operation]) -> Namespace:
    """Generate a resource for each path, unless the namespace has a handwritten one."""
    handwritten = {route.resource.__name__ for route in routes.resources}
    by_resource = defaultdict(list)
    for each in operations:
        if each.resource not in handwritten:
            by_resource[each.resource].append(each)
    for name, group in by_resource.items():
        resource = type(name, (Resource,), {op.method.lower(): method_for(op) for op in group})
        routes.add_resource(resource, group[0].path, defaults=group[0].defaults)
    return routes


def method_for(operation: Operation) -> Handler:
    start_limit = START_LIMITS.get(operation.resource)

    @wraps(operation.handler)
    def handler(resource: object, **arguments: Any) -> object:
        call: Call = g.call
        work = partial(operation.handler, call, **arguments)
        if operation.signature.is_slow(arguments.get("body")):
            return run_slow(work)
        # A handler that uses no store may run on a thread as a whole.
        return work() if call.table or start_limit else call.host.run_long(work)

    return _method(operation.signature, handler, start_limit, operation.resource in CAN_WAIT)


def operation(replies: Mapping[int, object], **options: Any) -> Callable[[Handler], Handler]:
    """Declare a method that only a server has. The method gets a Call's `arguments`."""
    return partial(_method, Signature(replies=replies, **options))


def _method(
    signature: Signature,
    handler: Handler,
    start_limit: RateLimitItem | None = None,
    can_wait: bool = False,
) -> Handler:
    @wraps(handler)
    def handle(resource: object, **path: str) -> Response:
        if can_wait:
            let_others_go_first()
        with Upload() as upload, Workload() as workload:
            call = g.call = Call(ServerHost(signature.right, workload))
            if start_limit:
                # Any site can make a browser post a form. That must not count against the limit.
                _require_json()
                require_right_to_start(bearer_token(), start_limit)
            query = request.query_string.decode(errors="replace")
            body = partial(_body, signature.max_bytes, upload, workload)
            outcome = handler(resource, **call.arguments(signature, path, query, body))
            if isinstance(outcome, Response):
                return outcome
            return to_response(signature.reply(outcome))

    handle.signature = signature  # type: ignore[attr-defined]
    return handle


def _require_json() -> None:
    if not request.is_json:
        raise Failure(415, "not_json")


def _body(max_bytes: int, upload: Upload, workload: Workload) -> bytes:
    _require_json()
    length = request.content_length
    if (length or 0) > max_bytes:
        raise Failure(413, "too_large", most=max_bytes)
    # One more than the limit, since Flask silently truncates a body of unknown length.
    request.max_content_length = max_bytes + 1
    is_short = length is not None and length <= SHORT_BYTES
    try:
        data = request.get_data() if is_short else upload.read(request.stream, max_bytes + 1)
    except ParseException:
        # Its message quotes the body, which may hold a token, so it must not be logged.
        raise Failure(400, "bad_request") from None
    workload.add_input(len(data))
    return data
