"""Decodes stored JSON. An unknown field is an error, since the next write would erase it."""

from typing import Any, TypeVar

import msgspec

from trackers.core.formats import NewerFormat

T = TypeVar("T")


def decode_stored(stored: bytes, kind: type[T]) -> T:
    """Raises NewerFormat for a field or a value that this release does not know."""
    try:
        record = msgspec.json.decode(stored, type=kind)
    except msgspec.ValidationError as error:
        raise NewerFormat from error
    # msgspec drops unknown fields, so encode again and compare. Usually the bytes are equal.
    encoded = msgspec.json.encode(record)
    if encoded != stored and _has_unknown_field(
        msgspec.json.decode(stored), msgspec.json.decode(encoded)
    ):
        raise NewerFormat
    return record


def _has_unknown_field(stored: Any, known: Any) -> bool:
    if isinstance(stored, dict):
        return any(
            key not in known or _has_unknown_field(stored[key], known[key]) for key in stored
        )
    return isinstance(stored, list) and any(map(_has_unknown_field, stored, known))
