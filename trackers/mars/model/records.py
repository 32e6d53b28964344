"""What lets a box add fields to the game's records."""

from collections.abc import Iterator
from dataclasses import field, fields
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")
_FLEETING = "lasts_a_generation"


class Extensible:
    """A box adds fields in a subclass. The published record inherits from every such subclass."""

    def seen_as(self, view: type[T]) -> T:
        assert isinstance(self, view), "The box does not list this among its shapes."
        return self


def for_a_generation(default: T) -> T:
    """Declares a field of the state or of a player that goes back to its default at production."""
    return field(default=default, metadata={_FLEETING: True})


def fleeting(record: Any) -> Iterator[tuple[str, object]]:
    """The key and default of each such field, in this record and in the records that it holds."""
    kind: type = type(record)
    yield from _fleeting_fields(kind)
    for name, value in vars(record).items():
        if hasattr(value, "__dataclass_fields__"):
            yield from ((f"{name}.{key}", default) for key, default in fleeting(value))


@cache
def _fleeting_fields(kind: type) -> list[tuple[str, object]]:
    return [(each.name, each.default) for each in fields(kind) if _FLEETING in each.metadata]
