"""marshmallow schemas, derived from the dataclasses so that each shape is written once."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import is_dataclass
from inspect import cleandoc
from typing import Any, Literal, Union

from marshmallow import INCLUDE, RAISE, Schema, ValidationError, fields, missing

from trackers.core.corrections import CORE_MOVES
from trackers.core.game import Catalogue, Game, Options, Sheet, SheetPlayer
from trackers.core.moves import Choice, Move
from trackers.core.shapes import (
    Between,
    Malformed,
    Matching,
    Shape,
    from_json,
    hints_of,
    join,
    required_of,
    shape_of,
    variant_for,
)
from trackers.core.state import State
from trackers.core.verdict import Breach
from trackers.service.replies import GameId, Position, SameBothWays, WordedBreach

# Input may leave out what has a default. A reply has every field, and may gain more.
# A position may leave out anything.
Mode = Literal["input", "reply", "partial"]

MOST_FAULTS = 20
JSON_TYPES: dict[Any, str] = {bool: "boolean", int: "integer", str: "string"}
# Messages are codes here. They are put into words where the language is known.
MESSAGES: dict[str, Any] = {"required": "required", "null": "null", "unknown": "unknown_field"}


class Invalid(Exception):
    def __init__(self, faults: Sequence[Malformed]) -> None:
        super().__init__(faults)
        self.faults = faults[:MOST_FAULTS]


class Checked(fields.Field[Any]):
    """A field whose faults are the core's, so that HTTP and the rules hold input to one measure."""

    def __init__(self, *args: Any, hint: Any, **options: Any) -> None:
        super().__init__(*args, error_messages=MESSAGES, **options)
        self.hint = hint

    def deserialize(self, value: Any, *place: Any, **options: Any) -> Any:
        if value is missing and not self.required:
            return missing
        if value is missing or value is None:
            return super().deserialize(value, *place, **options)
        try:
            return self.check(value)
        except Malformed as fault:
            raise ValidationError([fault]) from None

    def check(self, value: Any) -> Any:
        return from_json(self.hint, value)


class MappingField(Checked, fields.Dict):
    pass


class TupleField(Checked, fields.List[Any]):
    def check(self, value: Any) -> tuple[Any, ...]:
        if not isinstance(value, list):
            raise Malformed("", "not_a_list")
        for limit in shape_of(self.hint).limits:
            limit.check(value, "")
        return tuple(fields.List._deserialize(self, value, None, None))


class EitherField(Checked):
    def __init__(self, members: Sequence[fields.Field[Any]], **options: Any) -> None:
        super().__init__(**options)
        self.members = members


class RecordField(Checked):
    """One of these records, told apart by their tag if there are several."""

    def __init__(self, schemas: Mapping[type, Schema], alias: str | None, **options: Any) -> None:
        super().__init__(**options)
        self.schemas, self.alias = schemas, alias
        self._json_of = shape_of(self.hint).json_of

    def check(self, value: Any) -> Any:
        if self._json_of is Position:
            # It has a meaning only once it is laid over the opening state.
            return from_json(self.hint, value)
        members = tuple(self.schemas)
        kind = variant_for(members, value) if members[1:] else members[0]
        record = kind(**self.schemas[kind].load(value))
        return value if self._json_of else record


class Schemas:
    """The schemas for one game, to validate with; or for all of them, to document."""

    def __init__(self, games: Sequence[Game[Any]]) -> None:
        self._made: dict[tuple[type, Mode], Schema] = {}
        self._game_ids = Literal[tuple(game.id for game in games)]
        self._members: dict[type, list[type]] = {
            Move: [*CORE_MOVES, *(move for game in games for move in game.move_types)],
            Choice: list(dict.fromkeys(each for game in games for each in game.choice_types)),
            State: [game.state_type for game in games],
            Position: [game.state_type for game in games],
            Sheet: [game.sheet_type for game in games],
            Options: [game.options_type for game in games],
            Catalogue: [game.catalogue_type for game in games],
        }

    def load(self, record: type, value: Any) -> Any:
        kind = self._members.get(record, [record])[0]
        try:
            return kind(**self.schema(kind, "input").load(value))
        except ValidationError as error:
            raise Invalid(list(_faults(error.messages))) from None

    def schema(self, record: type, mode: Mode) -> Schema:
        # A move has one form, whether it is sent or comes back.
        mode = "input" if issubclass(record, Move | Choice | SameBothWays) else mode
        if (record, mode) not in self._made:
            self._made[record, mode] = self._derive(record, mode)
        return self._made[record, mode]

    def field(self, hint: Any, mode: Mode, *, required: bool = False) -> fields.Field[Any]:
        hint = self._game_ids if hint is GameId else hint
        shape = shape_of(hint)
        options = {
            "hint": hint,
            "required": required,
            "allow_none": shape.optional,
            "metadata": _keywords(shape),
        }
        kind = shape.json_of or shape.kind
        if kind is tuple:
            return TupleField(self.field(shape.args[0], mode), **options)
        if kind is Mapping:
            return MappingField(values=self.field(shape.args[1], mode), **options)
        if kind is Union and not is_dataclass(shape.args[0]):
            return EitherField([self.field(each, mode) for each in shape.args], **options)
        if kind is Union or kind in self._members or is_dataclass(kind):
            kind = WordedBreach if kind is Breach and mode == "reply" else kind
            members = shape.args if kind is Union else self._members.get(kind, [kind])
            alias = name_of(kind, mode) if kind in self._members else None
            mode = "partial" if kind is Position else mode
            return RecordField(
                {each: self.schema(each, mode) for each in members}, alias, **options
            )
        return Checked(**options)

    def _derive(self, record: type, mode: Mode) -> Schema:
        hints = hints_of(record)
        required = set({"input": required_of(record), "reply": hints, "partial": ()}[mode])
        if issubclass(record, Move | Choice):
            required.add(next(iter(hints)))
        members: dict[str, Any] = {
            name: self.field(hint, mode, required=name in required) for name, hint in hints.items()
        }
        members["error_messages"] = MESSAGES | {"type": "not_an_object"}
        members["Meta"] = type("Meta", (), _meta(record, mode))
        schema: Schema = type(name_of(record, mode), (Schema,), members)()
        return schema


def name_of(record: type, mode: Mode) -> str:
    """A game's records carry its name, since two games may both have a Pass."""
    root, package, *_ = record.__module__.split(".")
    is_envelope = root == "api" or package == "service"
    game = "" if is_envelope or package == "core" else package.title()
    one_way = issubclass(record, Move | Choice | Options | Sheet | SheetPlayer)
    suffix = "" if mode == "reply" or one_way or is_envelope else mode.title()
    return game + record.__name__.removeprefix(game) + suffix


def _meta(record: type, mode: Mode) -> dict[str, object]:
    meta: dict[str, object] = {"register": False, "unknown": INCLUDE if mode == "reply" else RAISE}
    # A dataclass with no docstring is given its signature as one.
    if record.__doc__ and not re.match(rf"{record.__name__}\(", record.__doc__):
        meta["description"] = cleandoc(record.__doc__)
    return meta


def _keywords(shape: Shape) -> dict[str, object]:
    """What JSON Schema can say of a value's type and limits."""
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


def _faults(messages: Any, field: str = "") -> Iterator[Malformed]:
    if isinstance(messages, dict):
        for name, inner in messages.items():
            # marshmallow files a record's own faults under a name that a sender could also use.
            is_own = name == "_schema" and inner != [MESSAGES["unknown"]]
            yield from _faults(inner, field if is_own else join(field, name))
    else:
        for each in messages:
            yield each.within(field) if isinstance(each, Malformed) else Malformed(field, each)
