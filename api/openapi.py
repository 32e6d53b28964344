"""Builds the OpenAPI document from the routes. `python -m api.openapi` prints it."""

import json
import re
import threading
from collections.abc import Iterable, Sequence
from functools import cache, reduce
from http import HTTPStatus
from inspect import getdoc
from operator import or_
from typing import Any, cast

from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from flask_restx import Namespace
from marshmallow import fields

from api.http.middleware import PREFIX
from api.http.operations import START_LIMITS
from api.http.schemas import EitherField, RecordField, Schemas
from api.resources import namespaces
from api.resources.shapes import JoinRequest, SeatRequest
from api.tables.workload import run_slow
from trackers.core.game import Game
from trackers.core.model.moves import Choice, Move
from trackers.core.model.score_sheet import Sheet
from trackers.core.model.shapes import Json, hints_of, required_of, variants_of
from trackers.registry import GAMES
from trackers.service.calls import Signature
from trackers.service.problems import Problem, Refusal
from trackers.service.replies import GameId
from trackers.service.requests import (
    AmendmentRequest,
    MoveRequest,
    PositionCheckRequest,
    StepRequest,
    TableCheckRequest,
    TableRequest,
)


def _examples(game: Game[Any]) -> dict[type, Json]:
    """Request bodies for the interactive docs, which would otherwise generate random ones."""
    players, move = ["Ada", "Ben"], game.example_move
    return {
        TableRequest: {"game": game.id, "players": players},
        JoinRequest: {"code": "7GQ4-M2XD"},
        SeatRequest: {"players": ["p1"]},
        TableCheckRequest: {"move": move},
        MoveRequest: {"id": "first", "seen": 0, "move": move},
        StepRequest: {"id": "second", "seen": 1},
        AmendmentRequest: {"op": "remove", "target": 1, "preview": True},
        PositionCheckRequest: {"players": players, "move": move},
        Sheet: game.example_sheet,
    }


class DocumentBuilder:
    def __init__(self, games: Sequence[Game[Any]], version: str) -> None:
        self._schemas, self._is_single_game = Schemas(games), len(games) == 1
        self._examples = next((_examples(game) for game in games if game.example_move), {})
        plugin = MarshmallowPlugin(schema_name_resolver=lambda schema: type(schema).__name__)
        info = {"description": "Checks, tracks and scores board games played on a real table."}
        self._spec = APISpec(
            "Tablekeeper", "1", version, [plugin], info=info, servers=[{"url": PREFIX}]
        )
        self._converter = cast(Any, plugin.converter)
        self._converter.add_attribute_function(lambda _, field, **__: self._keywords(field))
        self._spec.components.security_scheme("token", {"type": "http", "scheme": "bearer"})
        self._spec.components.security_scheme("key", {"type": "http", "scheme": "bearer"})
        for game in () if self._is_single_game else games:
            moves = self._schema(reduce(or_, game.move_types), "input")
            self._spec.components.schema(f"{game.id.title()}Move", moves)

    def build(self, namespaces: Iterable[Namespace]) -> Json:
        for namespace in namespaces:
            self._spec.tag({"name": namespace.name, "description": namespace.description})
            for resource, (url,), *_ in namespace.resources:
                path = re.sub(r"<(\w+)>", r"{\1}", namespace.path + url)
                operations = {
                    method: self._operation(resource, method, path, namespace.name)
                    for method in sorted(map(str.lower, resource.methods))
                }
                self._spec.path(path, operations=operations)
        document: Json = self._spec.to_dict()
        for schema in document["components"]["schemas"].values():
            # This is the default, and would give every generated type an index signature.
            if schema.get("additionalProperties") is True:
                del schema["additionalProperties"]
        return document

    def _operation(self, resource: type, method: str, path: str, tag: str) -> Json:
        handler = getattr(resource, method)
        signature: Signature = handler.signature
        summary, _, description = (getdoc(handler) or "").partition("\n\n")
        replies = {str(code): self._reply(code, kind) for code, kind in signature.replies.items()}
        operation: Json = {
            "operationId": f"{method}_{resource.__name__}",
            "summary": summary,
            "tags": [tag],
            "parameters": self._parameters(path, signature.query),
            "responses": replies | {"default": self._reply(0, Problem)},
        }
        if description:
            operation["description"] = description
        if "{id}" in path:
            operation["security"] = [{"token": []}]
        if resource.__name__ in START_LIMITS:
            operation["security"] = [{}, {"key": []}]
        if signature.body:
            body = {"schema": self._schema(signature.body, "input")}
            if example := signature.example or self._examples.get(signature.body):
                body["example"] = example
            operation["requestBody"] = {"required": True, "content": {"application/json": body}}
        return operation

    def _parameters(self, path: str, query: type | None) -> list[Json]:
        parameters: list[Json] = []
        for name in re.findall(r"{(\w+)}", path):
            schema = self._schema(GameId if name == "game" else str, "input")
            parameters.append({"in": "path", "name": name, "required": True, "schema": schema})
        for name, hint in hints_of(query).items() if query else ():
            required, schema = name in required_of(query), self._schema(hint, "input")
            parameter = {"in": "query", "name": name, "explode": False}
            parameters.append(parameter | {"required": required, "schema": schema})
        return parameters

    def _reply(self, status: int, kind: object) -> Json:
        reply: Json = {"description": HTTPStatus(status).phrase if status else "A problem"}
        if isinstance(kind, str):
            reply["content"] = {kind: {"schema": {"type": "string"}}}
        elif kind:
            media = "application/problem+json" if kind in (Problem, Refusal) else "application/json"
            reply["content"] = {media: {"schema": self._schema(kind, "reply")}}
        return reply

    def _schema(self, hint: Any, mode: Any) -> Json:
        schema: Json = self._converter.field2property(self._schemas.field(hint, mode))
        return schema

    def _keywords(self, field: fields.Field[Any]) -> Json:
        """The schema keywords of our own field classes, which apispec does not know."""
        if isinstance(field, EitherField):
            return {"anyOf": [self._converter.field2property(each) for each in field.members]}
        if not isinstance(field, RecordField):
            return dict(field.metadata) | self._nullable_type(field)
        refs = [self._converter.resolve_nested_schema(each) for each in field.schemas.values()]
        schema = self._union(tuple(field.schemas), refs) if refs[1:] else refs[0]
        if field.alias and refs[1:]:
            if field.alias not in self._spec.components.schemas:
                self._spec.components.schema(field.alias, schema)
            schema = {"$ref": f"#/components/schemas/{field.alias}"}
        if field.allow_none and self._is_31:
            return {"anyOf": [schema, {"type": "null"}]}
        return {"allOf": [schema]} if field.allow_none else schema

    def _union(self, members: tuple[type, ...], refs: list[Any]) -> Json:
        """A tag identifies a member only within one game, since two games may share a tag."""
        if not (self._is_single_game and issubclass(members[0], Move | Choice)):
            return {"anyOf": refs}
        tag, variants = variants_of(members)
        mapping = {value: ref["$ref"] for value, ref in zip(variants, refs, strict=True)}
        return {"oneOf": refs, "discriminator": {"propertyName": tag, "mapping": mapping}}

    def _nullable_type(self, field: fields.Field[Any]) -> Json:
        kind = field.metadata.get("type")
        return {"type": [kind, "null"]} if kind and field.allow_none and self._is_31 else {}

    @property
    def _is_31(self) -> bool:
        return self._spec.openapi_version.minor >= 1


def document(games: Sequence[Game[Any]] = GAMES, version: str = "3.1.0") -> Json:
    return DocumentBuilder(games, version).build(namespaces(games))


class DocumentCache:
    """Builds each document on a thread when it is first requested, and caches it."""

    def __init__(self) -> None:
        self._build = cache(lambda *key: run_slow(lambda: document(*key)))
        self._lock = threading.Lock()

    def build(self, games: Sequence[Game[Any]], version: str = "3.1.0") -> Json:
        with self._lock:
            return self._build(tuple(games), version)


if __name__ == "__main__":
    print(json.dumps(document(), indent=1, sort_keys=True, ensure_ascii=False))
