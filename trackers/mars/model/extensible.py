"""What lets a box add fields to the game's records."""

from collections.abc import Iterator
from dataclasses import field, fields, is_dataclass
from functools import cache
from typing import Any, TypeVar

from trackers.core.model.shapes import hints_of, shape_of

T = TypeVar("T")
_FLEETING = "lasts_a_generation"


class Extensible:
    """A box adds fields in a subclass. The published record inherits from every such subclass."""

    def as_type(self, view: type[T]) -> T:
        assert isinstance(self, view), "The box does not list this among its shapes."
        return self


def per_generation(default: T) -> T:
    """Declares a field of the state or of a player that goes back to its default at production."""
    return field(default=default, metadata={_FLEETING: True})


def per_generation_fields(record: Any) -> Iterator[tuple[str, object]]:
    """The key and default of each such field, in this record and in the records that it holds."""
    kind: type = type(record)
    own, holders = _fleeting_in(kind)
    yield from own.items()
    for name in holders:
        if (inner := getattr(record, name)) is not None:
            yield from ((f"{name}.{key}", default) for key, default in per_generation_fields(inner))


@cache
def _fleeting_in(kind: Any) -> tuple[dict[str, object], list[str]]:
    """The defaults of a record's own such fields, and the fields that hold records with more."""
    if not (isinstance(kind, type) and is_dataclass(kind)):
        return {}, []
    own = {each.name: each.default for each in fields(kind) if _FLEETING in each.metadata}
    hints = hints_of(kind).items()
    return own, [name for name, hint in hints if any(_fleeting_in(shape_of(hint).kind))]
