"""marshmallow schemas, derived from the dataclasses so that each shape is written once.

They load each request and describe it in the OpenAPI document. Each field hands its value to the
service's validator, so a phone, which has no marshmallow, reports the same faults.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from inspect import cleandoc
from typing import Any, Literal, Union

from marshmallow import INCLUDE, RAISE, Schema, ValidationError, fields, missing

from trackers.core.game import Game, Options
from trackers.core.model.moves import Choice, Move
from trackers.core.model.score_sheet import Sheet, SheetPlayer
from trackers.core.model.shapes import (
    Between,
    Invalid,
    Malformed,
    Matching,
    Shape,
    hints_of,
    shape_of,
)
from trackers.core.model.verdict import Breach
from trackers.service.replies import GameId, Position, SameBothWays, WordedBreach
from trackers.service.validation import RequestValidator, require_object, required_in_request

# Input may omit fields that have defaults. A reply has every field, and may gain more in a later
# release. A position is partial: it may omit anything.
Mode = Literal["input", "reply", "partial"]

JSON_TYPES: dict[Any, str] = {bool: "boolean", int: "integer", str: "string"}
# marshmallow reports codes, which the service translates.
MESSAGES: dict[str, Any] = {"required": "required", "unknown": "unknown_field"}


class ValidatedField(fields.Field[Any]):
    def __init__(self, *args: Any, read: Callable[[object], Any], **options: Any) -> None:
        super().__init__(*args, error_messages=MESSAGES, **options)
        self._read = read

    def deserialize(self, value: Any, *args: Any, **options: Any) -> Any:
        if value is missing:
            return super().deserialize(value, *args, **options) if self.required else missing
        try:
            return self._read(value)
        except (Malformed, Invalid) as error:
            raise ValidationError(list(error.faults)) from None


class MappingField(ValidatedField, fields.Dict):
    pass


class TupleField(ValidatedField, fields.List[Any]):
    pass


class EitherField(ValidatedField):
    def __init__(self, members: Sequence[fields.Field[Any]], **options: Any) -> None:
        super().__init__(**options)
        self.members = members


class RecordField(ValidatedField):
    """One of these records. If there are several, their tag identifies which."""

    def __init__(self, schemas: Mapping[type, Schema], alias: str | None, **options: Any) -> None:
        super().__init__(**options)
        self.schemas, self.alias = schemas, alias


class Schemas:
    """One game's schemas, for validation; or all games', for the OpenAPI document."""

    def __init__(self, games: Sequence[Game[Any]]) -> None:
        self._cache: dict[tuple[type, Mode], Schema] = {}
        self._validator = RequestValidator(games)

    def load(self, record: type, value: object) -> Any:
        kind, given = self._validator.subtypes.get(record, (record,))[0], require_object(value)
        try:
            return kind(**self.schema(kind, "input").load(given))
        except ValidationError as error:
            messages: Any = error.messages
            # marshmallow lists unknown fields in no fixed order.
            faults = [
                each.within(name) if isinstance(each, Malformed) else Malformed(name, each)
                for name in hints_of(kind) | given
                for each in messages.get(name, ())
            ]
            raise Invalid(faults) from None

    def schema(self, record: type, mode: Mode) -> Schema:
        # A move has one form, whether it is sent or comes back.
        mode = "input" if issubclass(record, Move | Choice | SameBothWays) else mode
        if (record, mode) not in self._cache:
            self._cache[record, mode] = self._derive(record, mode)
        return self._cache[record, mode]

    def field(self, hint: Any, mode: Mode, *, required: bool = False) -> fields.Field[Any]:
        hint = self._validator.game_ids if hint is GameId else hint
        shape = shape_of(hint)
        options: dict[str, Any] = {
            "read": partial(self._validator.read, shape),
            "required": required,
            "allow_none": shape.optional,
            "metadata": _keywords(shape),
        }
        kind = shape.json_of or shape.kind
        if kind is tuple:
            return TupleField(self.field(shape.args[0], mode), **options)
        if kind is Mapping:
            return MappingField(values=self.field(shape.args[1], mode), **options)
        if members := self._validator.records_for(shape):
            members = (WordedBreach,) if kind is Breach and mode == "reply" else members
            alias = schema_name(kind, mode) if kind in self._validator.subtypes else None
            mode = "partial" if kind is Position else mode
            return RecordField(
                {each: self.schema(each, mode) for each in members}, alias, **options
            )
        if kind is Union:
            return EitherField([self.field(each, mode) for each in shape.args], **options)
        return ValidatedField(**options)

    def _derive(self, record: type, mode: Mode) -> Schema:
        hints = hints_of(record)
        in_input = required_in_request(record)
        required = {"input": in_input, "reply": set(hints), "partial": set()}[mode]
        members: dict[str, Any] = {
            name: self.field(hint, mode, required=name in required) for name, hint in hints.items()
        }
        members["error_messages"] = MESSAGES
        members["Meta"] = type("Meta", (), _meta(record, mode))
        schema: Schema = type(schema_name(record, mode), (Schema,), members)()
        return schema


def schema_name(record: type, mode: Mode) -> str:
    """A game's records are prefixed with its name, since two games may both have a Pass."""
    root, package, *_ = record.__module__.split(".")
    is_envelope = root == "api" or package == "service"
    game = package.title() if root == "trackers" and package not in ("core", "service") else ""
    is_input_only = issubclass(record, Move | Choice | Options | Sheet | SheetPlayer)
    suffix = "" if mode == "reply" or is_input_only or is_envelope else mode.title()
    return game + record.__name__.removeprefix(game) + suffix


def _meta(record: type, mode: Mode) -> dict[str, object]:
    meta: dict[str, object] = {"register": False, "unknown": INCLUDE if mode == "reply" else RAISE}
    # A dataclass with no docstring is given its signature as one.
    if record.__doc__ and not re.match(rf"{record.__name__}\(", record.__doc__):
        meta["description"] = cleandoc(record.__doc__)
    return meta


def _keywords(shape: Shape) -> dict[str, object]:
    """A value's type and limits as JSON Schema keywords."""
    keywords: dict[str, object] = {}
    kind = type(shape.args[0]) if shape.kind is Literal else shape.kind
    if name := JSON_TYPES.get(kind):
        keywords["type"] = name
    if shape.kind is Literal:
        keywords["enum"] = [*shape.args, None] if shape.optional else list(shape.args)
    for limit in shape.limits:
        if isinstance(limit, Between):
            keywords |= {"minimum": limit.least, "maximum": limit.most}
        elif isinstance(limit, Matching):
            keywords.setdefault("pattern", f"^(?:{limit.pattern})$")
        else:
            unit = "Length" if kind is str else "Items" if kind is tuple else "Properties"
            keywords |= {f"min{unit}": limit.least, f"max{unit}": limit.most}
    return keywords
