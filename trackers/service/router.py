"""Routes a request to an operation, for a host that has no router of its own."""

import re
from collections.abc import Iterable
from functools import cache
from urllib.parse import unquote

from trackers.service.calls import Call, Operation, Reply
from trackers.service.host import Host
from trackers.service.operations import operations_for
from trackers.service.problems import EXPECTED, Failure, to_problem


def answer(host: Host, method: str, url: str, body: bytes = b"") -> Reply:
    """`url` is the path and query under /api/v1. Only a bug raises an exception."""
    call = Call(host)
    path, _, query = url.partition("?")
    try:
        operation, names = _route(operations_for(host.games.values()), method, unquote(path))
        arguments = call.arguments(operation.signature, names, query, lambda: body)
        return operation.signature.reply(operation.handler(call, **arguments))
    except EXPECTED as error:
        return Reply.from_problem(to_problem(error, call.translator))


def _route(
    operations: Iterable[Operation], method: str, path: str
) -> tuple[Operation, dict[str, str]]:
    by_method = {
        each.method: (each, {**each.defaults, **match.groupdict()})
        for each in operations
        if (match := _pattern_of(each.path).fullmatch(path))
    }
    if method not in by_method:
        raise Failure(405, "method_not_allowed") if by_method else Failure(404, "not_found")
    return by_method[method]


@cache
def _pattern_of(route: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"<\w+>", r"(?P\g<0>[^/]+)", re.escape(route)))
