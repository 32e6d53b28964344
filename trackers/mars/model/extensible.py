"""Lets an expansion add fields to the state, players, options and score sheet."""

from collections.abc import Iterator
from dataclasses import field, fields, is_dataclass
from functools import cache
from typing import Any, TypeVar

from trackers.core.model.shapes import hints_of, shape_of

T = TypeVar("T")
_PER_GENERATION = "lasts_a_generation"


class Extensible:
    """An expansion adds fields in a subclass. The API type inherits from all such subclasses."""

    def as_type(self, view: type[T]) -> T:
        assert isinstance(self, view), "The expansion does not list this type in its shapes."
        return self


def per_generation(default: T) -> T:
    """Declare a state or player field that is reset at production and when research ends."""
    return field(default=default, metadata={_PER_GENERATION: True})


def per_generation_fields(record: Any) -> Iterator[tuple[str, object]]:
    """The key and default of each `per_generation` field, including those of nested records."""
    kind: type = type(record)
    own, holders = _find_per_generation(kind)
    yield from own.items()
    for name in holders:
        if (inner := getattr(record, name)) is not None:
            yield from ((f"{name}.{key}", default) for key, default in per_generation_fields(inner))


@cache
def _find_per_generation(kind: Any) -> tuple[dict[str, object], list[str]]:
    """A type's own `per_generation` defaults, and its fields that contain more of them."""
    if not (isinstance(kind, type) and is_dataclass(kind)):
        return {}, []
    own = {item.name: item.default for item in fields(kind) if _PER_GENERATION in item.metadata}
    hints = hints_of(kind).items()
    return own, [name for name, hint in hints if any(_find_per_generation(shape_of(hint).kind))]
