"""Types and ranges are written once, as annotations. This module holds JSON to them."""

import re
from collections.abc import Collection, Mapping
from dataclasses import MISSING, dataclass, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

from trackers.core.model.name_matching import Unknown

Json = dict[str, Any]


class Malformed(Exception):
    """Input that has no meaning. `field` is a dotted path to the part at fault."""

    def __init__(self, field: str, code: str, **facts: object) -> None:
        super().__init__(field, code, facts)
        self.field, self.code, self.facts = field, code, facts

    def within(self, parent: str) -> "Malformed":
        return Malformed(join(parent, self.field), self.code, **self.facts)


@dataclass(frozen=True)
class Between:
    least: int
    most: int
    step: int = 1

    def check(self, value: Any, field: str) -> None:
        if not self.least <= value <= self.most:
            raise Malformed(field, "out_of_range", least=self.least, most=self.most)
        if (value - self.least) % self.step:
            raise Malformed(field, "off_step", least=self.least, step=self.step)


@dataclass(frozen=True)
class Length:
    least: int
    most: int

    def check(self, value: Any, field: str) -> None:
        if not self.least <= len(value) <= self.most:
            code = "text_length" if isinstance(value, str) else "list_length"
            raise Malformed(field, code, least=self.least, most=self.most)


@dataclass(frozen=True)
class Matching:
    pattern: str
    code: str

    def check(self, value: Any, field: str) -> None:
        if not re.fullmatch(self.pattern, value):
            facts = {"unknown": Unknown(value)} if self.code == "not_an_id" else {}
            raise Malformed(field, self.code, **facts)


@dataclass(frozen=True)
class JsonOf:
    """Marks plain JSON that has the form of this type."""

    hint: Any


# Far above any real figure, and low enough that a slip of the thumb is caught.
MOST = 9999
# In any one mapping. Each change copies the mapping that it is in.
MOST_PIECES = 10_000

ONE_LINE = Matching(r"[^\x00-\x1f\x7f]*", "not_one_line")
Count = Annotated[int, Between(0, MOST)]
Signed = Annotated[int, Between(-MOST, MOST)]
Id = Annotated[str, Matching(r"[A-Za-z0-9_]{1,48}", "not_an_id")]
PlayerId = Annotated[str, Matching(r"p[1-9]", "not_a_player")]
Name = Annotated[str, Length(1, 40), ONE_LINE, Matching(r"\s*\S[\s\S]*", "blank")]

_EXPECTED = {bool: "not_a_boolean", int: "not_an_integer", str: "not_text"}
_PLAIN = frozenset({NoneType, *_EXPECTED})


class Shape(NamedTuple):
    """A type hint taken apart. `kind` is a class, `Literal`, `Union` or `Any`."""

    kind: Any
    args: tuple[Any, ...] = ()
    limits: tuple[Between | Length | Matching, ...] = ()
    optional: bool = False
    json_of: Any = None


@cache
def shape_of(hint: Any) -> Shape:
    origin, args = get_origin(hint), get_args(hint)
    if origin is Annotated:
        inner = shape_of(args[0])
        if isinstance(args[1], JsonOf):
            return inner._replace(json_of=args[1].hint)
        return inner._replace(limits=inner.limits + args[1:])
    if origin in (Union, UnionType):
        members = tuple(arg for arg in args if arg is not NoneType)
        inner = shape_of(members[0]) if len(members) == 1 else Shape(Union, members)
        return inner._replace(optional=len(members) < len(args))
    return Shape(Mapping if origin is dict else origin or hint, args, optional=hint is Any)


@cache
def hints_of(record: type) -> dict[str, Any]:
    hints = get_type_hints(record, include_extras=True)
    return {field.name: hints[field.name] for field in fields(record)}


@cache
def required_of(record: type) -> tuple[str, ...]:
    return tuple(f.name for f in fields(record) if f.default is f.default_factory is MISSING)


@cache
def variants_of(members: tuple[type, ...]) -> tuple[str, dict[str, type]]:
    """The field that tells a union's members apart (their first), and each by its value."""
    tag = fields(members[0])[0].name
    return tag, {getattr(member, tag): member for member in members}


def variant_for(members: tuple[type, ...], value: object, field: str = "") -> type:
    tag, variants = variants_of(members)
    if not isinstance(value, dict):
        raise Malformed(field, "not_an_object")
    if not isinstance(value.get(tag), str) or value[tag] not in variants:
        raise not_one_of(variants, value.get(tag), join(field, tag))
    return variants[value[tag]]


def _member_for(members: tuple[Any, ...], value: object) -> Any:
    """Of a union that is not of records, the member with this value's JSON type."""
    wanted = (
        tuple if isinstance(value, list) else Mapping if isinstance(value, dict) else type(value)
    )
    return next((each for each in members if shape_of(each).kind is wanted), members[0])


def require_one_of(allowed: Collection[str], value: str, field: str) -> None:
    if value not in allowed:
        raise not_one_of(allowed, value, field)


def not_one_of(allowed: Collection[object], value: object, field: str) -> Malformed:
    return Malformed(field, "not_one_of", allowed=list(allowed), unknown=Unknown(value, allowed))


def join(*parts: object) -> str:
    return ".".join(str(part) for part in parts if part != "")


def from_json(hint: Any, value: Any, field: str = "") -> Any:
    """The value as the hint types it. Nothing is coerced: "3", 3.0 and true are not 3."""
    kind, args, limits, optional, _ = shape_of(hint)
    if kind is Any or (value is None and optional):
        return value
    if kind is Literal:
        if not any(value == allowed and type(value) is type(allowed) for allowed in args):
            raise not_one_of(args, value, field)
        return value
    if kind is Union and not is_dataclass(args[0]):
        return from_json(_member_for(args, value), value, field)
    if kind is Union:
        kind = variant_for(args, value, field)
    _check_type(kind, value, field)
    for limit in limits:
        limit.check(value, field)
    if kind is tuple:
        return tuple(from_json(args[0], item, join(field, at)) for at, item in enumerate(value))
    if kind is Mapping:
        Length(0, MOST_PIECES).check(value, field)
        return {
            from_json(args[0], key, join(field, key)): from_json(args[1], item, join(field, key))
            for key, item in value.items()
        }
    return value if kind in _EXPECTED else _record(kind, value, field)


def _check_type(kind: Any, value: object, field: str) -> None:
    if kind in _EXPECTED:
        if type(value) is not kind:
            raise Malformed(field, _EXPECTED[kind])
    elif kind is tuple:
        if not isinstance(value, list):
            raise Malformed(field, "not_a_list")
    elif not isinstance(value, dict):
        raise Malformed(field, "not_an_object")


def _record(kind: type, value: Json, field: str) -> Any:
    hints = hints_of(kind)
    for name in value:
        if name not in hints:
            raise Malformed(join(field, name), "unknown_field")
    for name in required_of(kind):
        if name not in value:
            raise Malformed(join(field, name), "required")
    return kind(**{key: from_json(hints[key], v, join(field, key)) for key, v in value.items()})


def to_json(value: Any) -> Any:
    """Plain dicts and lists. A record's optional fields are left out when they hold None."""
    kind: type = type(value)
    if kind in _PLAIN:
        return value
    if kind is tuple or kind is list:
        return [to_json(item) for item in value]
    if isinstance(value, dict):
        return {key: to_json(item) for key, item in value.items()}
    if hasattr(kind, "__dataclass_fields__"):
        required = required_of(kind)
        return {k: to_json(v) for k, v in vars(value).items() if v is not None or k in required}
    return value
