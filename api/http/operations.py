"""`@operation` declares a route's input and output once, for the handler and for the document."""

import secrets
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import wraps
from typing import Any

from flask import Response, g, request
from limits import RateLimitItem

from api.http.context import Services, services
from api.http.problems import Failure
from api.http.rate_limits import WRONG_KEYS
from api.http.reading import MOST_BYTES, body_bytes, json_in, query_values
from api.http.threads import aside
from api.tables import access
from api.tables.stored import Table, encode
from trackers.core.game import Game
from trackers.core.shapes import Json, Malformed, hints_of

Handler = Callable[..., Any]

# Parsed, an import is many times its size, so several at once could use up the memory.
_one_large_body = threading.Lock()


@dataclass(frozen=True)
class Operation:
    """A reply is a record, a media type, or None for no content. The first status is the usual."""

    replies: Mapping[int, object]
    body: type | None = None
    query: type | None = None
    # What a device must be allowed to do, on a route under a table.
    right: access.Right = "play"
    example: Json | None = None
    most_bytes: int = MOST_BYTES
    # A first look at the body, before its schema's.
    vet: Callable[[object], None] = lambda body: None
    # For a route that starts a table: how often it may. It also needs the host's key, if any.
    starts: RateLimitItem | None = None


def operation(replies: Mapping[int, object], **input: Any) -> Callable[[Handler], Handler]:
    """The handler gets `table`, `game`, `body` and `query` as checked objects, where declared."""
    declared = Operation(replies, **input)

    def decorate(handler: Handler) -> Handler:
        @wraps(handler)
        def handle(resource: object, **path: str) -> Response:
            outcome = handler(resource, **_arguments(declared, path))
            return outcome if isinstance(outcome, Response) else reply(outcome, next(iter(replies)))

        handle.operation = declared  # type: ignore[attr-defined]
        return handle

    return decorate


def reply(content: object, status: int = 200) -> Response:
    body = None if content is None else encode(content)
    return Response(body, status, {"Cache-Control": "no-store"}, content_type="application/json")


def download(content: bytes, name: str, media: str) -> Response:
    headers = {"Cache-Control": "no-store", "Content-Disposition": f"attachment; filename={name}"}
    return Response(content, headers=headers, mimetype=media)


def _arguments(declared: Operation, path: dict[str, str]) -> dict[str, Any]:
    held, arguments = services(), dict[str, Any](path)
    game = None
    if declared.starts:
        _require_right_to_start(declared.starts)
    if "id" in path:
        table = g.table = arguments["table"] = _table(held, arguments.pop("id"))
        game = table.game
        if not access.has_right(table.device, declared.right):
            raise Failure(403, "creator_only" if declared.right == "create" else "watching_only")
    elif "game" in path:
        game = g.game = arguments["game"] = _game(path["game"])
    if declared.query:
        arguments["query"] = held.schemas_of(game).load(
            declared.query, query_values(declared.query)
        )
    if declared.body:
        data = body_bytes(declared.most_bytes)
        if len(data) <= MOST_BYTES:
            return arguments | _body(held, game, declared, data)
        with _one_large_body:
            return arguments | aside(lambda: _body(held, game, declared, data))
    return arguments


def _body(
    held: Services, game: Game[Any] | None, declared: Operation, data: bytes
) -> dict[str, Any]:
    assert declared.body
    body, arguments = json_in(data), {}
    declared.vet(body)
    if game is None and "game" in hints_of(declared.body):
        game = g.game = arguments["game"] = _game_named_in(body)
    return arguments | {"body": held.schemas_of(game).load(declared.body, body)}


def _bearer() -> str:
    scheme, _, token = request.environ.get("HTTP_AUTHORIZATION", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def _require_right_to_start(rate: RateLimitItem) -> None:
    held = services()
    if key := held.hosting.key:
        if not _bearer():
            raise Failure(401, "key_needed")
        with held.throttle.guess(WRONG_KEYS):
            if not secrets.compare_digest(_bearer().encode(), key.encode()):
                raise Failure(401, "key_needed")
    held.throttle.count(rate)
    if held.tables.store.count() >= held.hosting.most_tables:
        raise Failure(409, "too_many_tables", most=held.hosting.most_tables)


def _table(held: Services, id: str) -> Table:
    if not (token := _bearer()):
        raise Failure(401, "no_token")
    if not access.TABLE_ID.fullmatch(id):
        raise Failure(404, "no_such_table")
    return held.tables.open(id, access.hashed(token))


def _game(id: str) -> Game[Any]:
    games = services().tables.games
    if id not in games:
        raise Failure(404, "no_such_game", allowed=list(games))
    return games[id]


def _game_named_in(body: object) -> Game[Any]:
    """The rest of the body is checked against this game's schemas."""
    if not isinstance(body, dict):
        raise Malformed("", "not_an_object")
    games, id = services().tables.games, body.get("game")
    if not isinstance(id, str) or id not in games:
        raise Malformed("game", "not_one_of", allowed=list(games))
    return games[id]
