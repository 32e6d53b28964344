"""Declares operations, and turns a request into a handler's arguments."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from trackers.core.game import Game
from trackers.core.languages import LANGUAGES
from trackers.core.model.name_matching import Unknown
from trackers.core.model.shapes import Json, Malformed, hints_of
from trackers.service.host import Host
from trackers.service.language import Translator, words_for
from trackers.service.parsing import MAX_BYTES, parse_json, parse_query
from trackers.service.problems import Failure, Problem
from trackers.service.table import Table
from trackers.service.validation import require_object

Handler = Callable[..., Any]
# What a device must be allowed to do at a table. A phone's one device may do everything.
Right = Literal["watch", "play", "create"]


@dataclass(frozen=True)
class Reply:
    """`content` is a record, or a file's bytes. A cacheable reply changes only with a release."""

    status: int
    content: object
    media: str = "application/json"
    filename: str | None = None
    is_cacheable: bool = False

    @classmethod
    def from_problem(cls, problem: Problem) -> "Reply":
        return cls(problem.status, problem, "application/problem+json")

    def body(self) -> bytes:
        if isinstance(self.content, bytes | None):
            return self.content or b""
        return json.dumps(self.content, default=vars, ensure_ascii=False).encode()


@dataclass(frozen=True, kw_only=True)
class Signature:
    """`replies` maps a status to a record, a media type, or None. The first is the default."""

    replies: Mapping[int, object]
    body: type | None = None
    query: type | None = None
    right: Right = "play"
    example: Json | None = None
    max_bytes: int = MAX_BYTES
    # Whether even a small body may take long. The handler must then not use the store.
    is_slow: Callable[[Any], bool] = lambda body: False
    # Transforms the body's JSON before it is validated.
    prepare: Callable[[object, Mapping[str, Game[Any]]], object] = lambda body, games: body

    def reply(self, result: object) -> Reply:
        return result if isinstance(result, Reply) else Reply(next(iter(self.replies)), result)


@dataclass(frozen=True)
class Operation:
    """`resource` names the path, as in the operation id `get_TableLog`.

    `defaults` are path arguments that the path has no `<name>` for.
    """

    method: str
    path: str
    resource: str
    signature: Signature
    handler: Handler
    defaults: Mapping[str, str] = field(default_factory=dict)


def operation(
    method: str, path: str, resource: str, replies: Mapping[int, object], **options: Any
) -> Callable[[Handler], Operation]:
    """The handler gets the Call and its `arguments`. Its docstring goes into the OpenAPI document.

    Unless `right` is given, a watch link may GET, and any other method needs a player's device.
    """
    options.setdefault("right", "watch" if method == "GET" else "play")
    signature = Signature(replies=replies, **options)
    return lambda handler: Operation(method, path, resource, signature, handler)


@dataclass
class Call:
    """One request. Its game and table are set as it is parsed, for use in error messages."""

    host: Host
    game: Game[Any] | None = None
    table: Table | None = None

    @property
    def translator(self) -> Translator:
        return Translator(self.host.language, self.game, self.table.state if self.table else None)

    def arguments(
        self, signature: Signature, path: Mapping[str, str], query: str, body: Callable[[], bytes]
    ) -> dict[str, Any]:
        """The validated `table` or `game`, `query` and `body`, where the route has them.

        The body is read last, so a client without access never gets to upload one.
        """
        values: dict[str, Any] = dict(path)
        if "id" in path:
            id = values.pop("id")
            self.table = values["table"] = Table(id, self.host.open(id), self.host.run_long)
            self.game = self.table.game
        elif "game" in path:
            self.game = values["game"] = find_game(path["game"], self.host.games)
        if record := signature.query:
            values["query"] = self.host.load(self.game, record, parse_query(record, query))
        if not signature.body:
            return values
        if len(data := body()) > signature.max_bytes:
            raise Failure(413, "too_large", most=signature.max_bytes)
        return values | self.host.run_long(lambda: self._parse_body(signature, data))

    def _parse_body(self, signature: Signature, data: bytes) -> dict[str, Any]:
        assert signature.body
        body, values = signature.prepare(parse_json(data), self.host.games), {}
        if self.game is None and "game" in hints_of(signature.body):
            # The rest of the body is validated against this game's shapes.
            id = require_object(body).get("game")
            if not isinstance(id, str) or id not in self.host.games:
                raise Malformed("game", "not_one_of", **_no_such_game(id, self.host.games))
            self.game = values["game"] = self.host.games[id]
        return values | {"body": self.host.load(self.game, signature.body, body)}


def find_game(id: str, games: Mapping[str, Game[Any]]) -> Game[Any]:
    if id not in games:
        raise Failure(404, "no_such_game", **_no_such_game(id, games))
    return games[id]


def _no_such_game(given: object, games: Mapping[str, Game[Any]]) -> dict[str, object]:
    names = {id: [words_for(each, id)["game.name"] for each in LANGUAGES] for id in games}
    return {"allowed": list(games), "unknown": Unknown(given, games, names)}
