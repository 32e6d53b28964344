"""Reading what a store holds. Nothing in it may be passed over: the next write would erase it."""

from typing import Any, TypeVar

import msgspec

from trackers.core.formats import NewerFormat

T = TypeVar("T")


def decoded(stored: bytes, kind: type[T]) -> T:
    """Raises NewerFormat for a field or a value that this release does not know."""
    try:
        record = msgspec.json.decode(stored, type=kind)
    except msgspec.ValidationError as error:
        raise NewerFormat from error
    # msgspec drops a dataclass's unknown fields. What this release wrote comes back byte for byte.
    again = msgspec.json.encode(record)
    if again != stored and _has_more(msgspec.json.decode(stored), msgspec.json.decode(again)):
        raise NewerFormat
    return record


def _has_more(stored: Any, kept: Any) -> bool:
    if isinstance(stored, dict):
        return any(key not in kept or _has_more(stored[key], kept[key]) for key in stored)
    return isinstance(stored, list) and any(map(_has_more, stored, kept))
