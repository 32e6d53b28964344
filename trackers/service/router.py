"""The service's door, for a host that has no router of its own."""

from collections.abc import Iterable
from urllib.parse import unquote

from trackers.service.calls import Call, Operation, Reply
from trackers.service.host import Host
from trackers.service.operations import operations_for
from trackers.service.problems import EXPECTED, Failure, problem_of


def answer(host: Host, method: str, url: str, body: bytes = b"") -> Reply:
    """`url` is the path and query under /api/v1. Only a fault of the program is raised."""
    call = Call(host)
    path, _, query = url.partition("?")
    try:
        operation, names = _route(operations_for(host.games.values()), method, unquote(path))
        arguments = call.arguments(operation.signature, names, query, lambda: body)
        return operation.signature.reply(operation.handler(call, **arguments))
    except EXPECTED as error:
        return Reply.of(problem_of(error, call.speaker))


def _route(
    operations: Iterable[Operation], method: str, path: str
) -> tuple[Operation, dict[str, str]]:
    found = {
        each.method: (each, {**each.defaults, **names})
        for each in operations
        if (names := _names_in(path, each.path)) is not None
    }
    if method not in found:
        raise Failure(405, "method_not_allowed") if found else Failure(404, "not_found")
    return found[method]


def _names_in(path: str, pattern: str) -> dict[str, str] | None:
    """What stands for each `<name>` of the pattern, if the path fits it."""
    given, wanted, names = path.split("/"), pattern.split("/"), {}
    if len(given) != len(wanted):
        return None
    for part, want in zip(given, wanted, strict=True):
        if part and want.startswith("<"):
            names[want.strip("<>")] = part
        elif part != want:
            return None
    return names
