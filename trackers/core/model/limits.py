"""Lists the limits in type annotations for a catalogue, so clients need no copy of them."""

from collections.abc import Iterator, Mapping
from dataclasses import is_dataclass
from typing import Any, Union

from trackers.core.model.shapes import Between, Length, hints_of, shape_of

Limits = Mapping[str, Between]


def limits_of(**shapes: Any) -> Limits:
    """The range of each number and of each list's length, by a path that starts with a keyword.

    `*` means any key or any list index.
    """
    return {
        path: limit for name, hint in shapes.items() for path, limit in _find_limits(hint, name)
    }


def _find_limits(hint: Any, path: str) -> Iterator[tuple[str, Between]]:
    kind, args, limits, *_ = shape_of(hint)
    for limit in limits:
        if isinstance(limit, Between):
            yield path, limit
        elif isinstance(limit, Length) and kind is tuple:
            yield path, Between(limit.least, limit.most)
    if kind is Mapping:
        yield from _find_limits(args[1], f"{path}.*")
    elif kind is tuple:
        yield from _find_limits(args[0], f"{path}.*")
    elif kind is Union:
        for member in args:
            yield from _find_limits(member, path)
    elif isinstance(kind, type) and is_dataclass(kind):
        for name, field_hint in hints_of(kind).items():
            yield from _find_limits(field_hint, f"{path}.{name}")
