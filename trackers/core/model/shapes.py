"""Types and ranges are written once, as annotations. This module validates JSON against them."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import MISSING, dataclass, field, fields, is_dataclass
from functools import cache
from itertools import count, repeat
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    Union,
    dataclass_transform,
    get_args,
    get_origin,
    get_type_hints,
)

from trackers.core.model.name_matching import Unknown

Json = dict[str, Any]
# A field name or list index, its shape (None for an unknown field), and its JSON.
_Part = tuple[str | int, "Shape | None", Any]

MAX_FAULTS = 20


@dataclass_transform(frozen_default=True, kw_only_default=True, field_specifiers=(field,))
class Record:
    """Makes each subclass a frozen dataclass whose fields are keyword-only."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, kw_only=True)(cls)


class Malformed(Exception):
    """One fault in the input. `field` is the dotted path to it."""

    def __init__(self, field: str, code: str, **facts: object) -> None:
        super().__init__(field, code, facts)
        self.field, self.code, self.facts = field, code, facts

    def within(self, parent: str) -> "Malformed":
        return type(self)(join(parent, self.field), self.code, **self.facts)

    @property
    def faults(self) -> Sequence["Malformed"]:
        return (self,)


class Contradiction(Malformed):
    """Values of a state that disagree. It is raised only once every id is known to be valid."""


@contextmanager
def within(parent: str) -> Iterator[None]:
    """Prefixes the field of a Malformed error that the block raises."""
    try:
        yield
    except Malformed as error:
        raise error.within(parent) from None


class Invalid(Exception):
    """The first MAX_FAULTS faults in the input."""

    def __init__(self, faults: Sequence[Malformed]) -> None:
        super().__init__(faults)
        self.faults = faults[:MAX_FAULTS]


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


# Far above any real figure, and low enough that a typing error is caught.
MAX_NUMBER = 9999
# The size limit of a mapping, since each change to a mapping copies it.
MAX_MAPPING_SIZE = 10_000

ONE_LINE = Matching(r"[^\x00-\x1f\x7f]*", "not_one_line")
Count = Annotated[int, Between(0, MAX_NUMBER)]
Signed = Annotated[int, Between(-MAX_NUMBER, MAX_NUMBER)]
Id = Annotated[str, Matching(r"[A-Za-z0-9_]{1,48}", "not_an_id")]
PlayerId = Annotated[str, Matching(r"p[1-9]", "not_a_player")]
Name = Annotated[str, Length(1, 40), ONE_LINE, Matching(r"\s*\S[\s\S]*", "blank")]

_TYPE_FAULTS = {bool: "not_a_boolean", int: "not_an_integer", str: "not_text"}
_SCALARS = frozenset({NoneType, *_TYPE_FAULTS})


class Shape(NamedTuple):
    """A parsed type hint. `kind` is a class, `Literal`, `Union` or `Any`."""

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
    return {f.name: hints[f.name] for f in fields(record)}


@cache
def shapes_of(record: type) -> dict[str, Shape]:
    """Faster than `shape_of` for each field, since hashing a hint is slow."""
    return {name: shape_of(hint) for name, hint in hints_of(record).items()}


@cache
def required_of(record: type) -> tuple[str, ...]:
    return tuple(f.name for f in fields(record) if f.default is f.default_factory is MISSING)


@cache
def variants_of(members: tuple[type, ...]) -> tuple[str, dict[str, type]]:
    """The name of a union's tag (each member's first field), and the members by tag."""
    tag = fields(members[0])[0].name
    return tag, {getattr(member, tag): member for member in members}


def variant_for(members: tuple[type, ...], value: object, field: str = "") -> type:
    tag, variants = variants_of(members)
    if not isinstance(value, dict):
        raise Malformed(field, "not_an_object")
    if not isinstance(value.get(tag), str) or value[tag] not in variants:
        raise not_one_of(variants, value.get(tag), join(field, tag))
    return variants[value[tag]]


def _member_for(members: tuple[Any, ...], value: object) -> Shape:
    """The member that has this value's JSON type, in a union that has no records."""
    wanted = (
        tuple if isinstance(value, list) else Mapping if isinstance(value, dict) else type(value)
    )
    shapes = [shape_of(each) for each in members]
    return next((each for each in shapes if each.kind is wanted), shapes[0])


def require_one_of(allowed: Collection[str], value: str, field: str) -> None:
    if value not in allowed:
        raise not_one_of(allowed, value, field)


def require_known(ids: Collection[str], field: str, code: str, **fact: str) -> None:
    """Like `require_one_of`, for ids that are too many to list. `fact` names the given id."""
    (id,) = fact.values()
    if id not in ids:
        raise Malformed(field, code, **fact, unknown=Unknown(id, ids))


def not_one_of(allowed: Collection[object], value: object, field: str) -> Malformed:
    return Malformed(field, "not_one_of", allowed=list(allowed), unknown=Unknown(value, allowed))


def join(*parts: object) -> str:
    return ".".join(str(part) for part in parts if part != "")


class Validator:
    """Builds typed values from JSON in one pass. Nothing is coerced: "3", 3.0 and true are not 3.

    `read` raises Malformed for a fault in the value itself, and Invalid for faults in its parts.
    """

    def read(self, shape: Shape, value: Any) -> Any:
        kind, args, limits, optional, _ = shape
        if kind is Any or (value is None and optional):
            return value
        if kind is Literal:
            if value not in args or type(value) is not type(args[args.index(value)]):
                raise not_one_of(args, value, "")
            return value
        if kind is Union:
            if not is_dataclass(args[0]):
                return self.read(_member_for(args, value), value)
            kind = variant_for(args, value)
        _check_type(kind, value)
        for limit in limits:
            limit.check(value, "")
        if kind in _TYPE_FAULTS:
            return value
        if kind is tuple:
            items = zip(count(), repeat(shape_of(args[0])), value)
            return tuple(self._read_parts(items).values())
        if kind is Mapping:
            Length(0, MAX_MAPPING_SIZE).check(value, "")
            return _VALIDATOR._read_parts(
                _keys_and_values(shape_of(args[0]), shape_of(args[1]), value)
            )
        shapes, names = shapes_of(kind), self.fields_to_read(kind, value)
        return kind(**self._read_parts((n, shapes.get(n), value.get(n, MISSING)) for n in names))

    def fields_to_read(self, record: type, given: Json) -> Iterable[str]:
        """Unknown fields come first, since a misspelt name also explains a missing one."""
        hints = hints_of(record)
        unknown = [name for name in given if name not in hints]
        missing = [name for name in required_of(record) if name not in given]
        return dict.fromkeys((*unknown, *missing, *given)) if unknown or missing else given

    def _read_parts(self, parts: Iterable[_Part]) -> dict[Any, Any]:
        values = {}
        faults: list[Malformed] = []
        for key, shape, value in parts:
            try:
                if shape is None or value is MISSING:
                    raise Malformed("", "unknown_field" if shape is None else "required")
                values[key] = self.read(shape, value)
            except (Malformed, Invalid) as error:
                faults += (fault.within(str(key)) for fault in error.faults)
                if len(faults) >= MAX_FAULTS:
                    break
        if faults:
            raise Invalid(faults)
        return values


_VALIDATOR = Validator()


def from_json(hint: Any, value: Any, field: str = "") -> Any:
    """Validate and build a value. Raises Malformed, for the first fault."""
    try:
        return _VALIDATOR.read(shape_of(hint), value)
    except (Malformed, Invalid) as error:
        raise error.faults[0].within(field) from None


def _keys_and_values(key_shape: Shape, value_shape: Shape, mapping: Json) -> Iterator[_Part]:
    for key, value in mapping.items():
        # The key is only validated. The value then replaces it in the result.
        yield key, key_shape, key
        yield key, value_shape, value


def _check_type(kind: Any, value: object) -> None:
    if kind in _TYPE_FAULTS:
        if type(value) is not kind:
            raise Malformed("", _TYPE_FAULTS[kind])
    elif kind is tuple:
        if not isinstance(value, list):
            raise Malformed("", "not_a_list")
    elif not isinstance(value, dict):
        raise Malformed("", "not_an_object")


def to_json(value: Any) -> Any:
    """Plain dicts and lists. A record's optional fields are left out when they hold None."""
    kind: type = type(value)
    if kind in _SCALARS:
        return value
    if kind is tuple or kind is list:
        return [to_json(item) for item in value]
    if isinstance(value, dict):
        return {key: to_json(item) for key, item in value.items()}
    if hasattr(kind, "__dataclass_fields__"):
        required = required_of(kind)
        return {k: to_json(v) for k, v in vars(value).items() if v is not None or k in required}
    return value
