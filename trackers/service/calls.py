"""An operation declares its input and output once: for its handler, its hosts and the document."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from trackers.core.game import Game
from trackers.core.languages import LANGUAGES
from trackers.core.model.name_matching import Unknown
from trackers.core.model.shapes import Json, Malformed, hints_of
from trackers.service.host import Host
from trackers.service.language import Speaker, catalogue
from trackers.service.parsing import MOST_BYTES, json_in, query_values
from trackers.service.problems import Failure, Problem
from trackers.service.table import Table
from trackers.service.validation import require_object

Handler = Callable[..., Any]
# What a device must be allowed to do at a table. A phone's one device may do everything.
Right = Literal["watch", "play", "create"]


@dataclass(frozen=True)
class Reply:
    """`content` is a record, or a file's bytes. A `lasting` one changes only with a release."""

    status: int
    content: object
    media: str = "application/json"
    filename: str | None = None
    lasting: bool = False

    @classmethod
    def of(cls, problem: Problem) -> "Reply":
        return cls(problem.status, problem, "application/problem+json")

    def body(self) -> bytes:
        if isinstance(self.content, bytes | None):
            return self.content or b""
        return json.dumps(self.content, default=vars, ensure_ascii=False).encode()


@dataclass(frozen=True, kw_only=True)
class Signature:
    """A reply is a record, a media type, or None for no content. The first status is the usual."""

    replies: Mapping[int, object]
    body: type | None = None
    query: type | None = None
    right: Right = "play"
    example: Json | None = None
    most_bytes: int = MOST_BYTES
    # Whether a body may take long however small it is. The handler must then use no store.
    is_slow: Callable[[Any], bool] = lambda body: False
    # What is made of the body's JSON before its shapes are checked.
    prepare: Callable[[object, Mapping[str, Game[Any]]], object] = lambda body, games: body

    def reply(self, outcome: object) -> Reply:
        return outcome if isinstance(outcome, Reply) else Reply(next(iter(self.replies)), outcome)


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
    """One request. It learns its game and table as it is read, and words its problems by them."""

    host: Host
    game: Game[Any] | None = None
    table: Table | None = None

    @property
    def speaker(self) -> Speaker:
        return Speaker(self.host.language, self.game, self.table.state if self.table else None)

    def arguments(
        self, signature: Signature, path: Mapping[str, str], query: str, body: Callable[[], bytes]
    ) -> dict[str, Any]:
        """`table` or `game`, `query` and `body`, as checked objects, where the route has them.

        The body is fetched last, so that none is read for an asker who is turned away.
        """
        found: dict[str, Any] = dict(path)
        if "id" in path:
            id = found.pop("id")
            self.table = found["table"] = Table(id, self.host.open(id), self.host.run_long)
            self.game = self.table.game
        elif "game" in path:
            self.game = found["game"] = game_named(path["game"], self.host.games)
        if record := signature.query:
            found["query"] = self.host.load(self.game, record, query_values(record, query))
        if not signature.body:
            return found
        if len(data := body()) > signature.most_bytes:
            raise Failure(413, "too_large", most=signature.most_bytes)
        return found | self.host.run_long(lambda: self._body(signature, data))

    def _body(self, signature: Signature, data: bytes) -> dict[str, Any]:
        assert signature.body
        body, found = signature.prepare(json_in(data), self.host.games), {}
        if self.game is None and "game" in hints_of(signature.body):
            # The rest of the body is held to this game's shapes.
            id = require_object(body).get("game")
            if not isinstance(id, str) or id not in self.host.games:
                raise Malformed("game", "not_one_of", **_no_such_game(id, self.host.games))
            self.game = found["game"] = self.host.games[id]
        return found | {"body": self.host.load(self.game, signature.body, body)}


def game_named(id: str, games: Mapping[str, Game[Any]]) -> Game[Any]:
    if id not in games:
        raise Failure(404, "no_such_game", **_no_such_game(id, games))
    return games[id]


def _no_such_game(given: object, games: Mapping[str, Game[Any]]) -> dict[str, object]:
    names = {id: [catalogue(each, id)["game.name"] for each in LANGUAGES] for id in games}
    return {"allowed": list(games), "unknown": Unknown(given, games, names)}
