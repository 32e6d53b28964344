"""The limits in a shape's annotations, for a catalogue, so that no client needs its own copy."""

from collections.abc import Iterator, Mapping
from dataclasses import is_dataclass
from typing import Any, Union

from trackers.core.model.shapes import Between, Length, hints_of, shape_of

Limits = Mapping[str, Between]


def limits_of(**shapes: Any) -> Limits:
    """The range of each number and of each list's length, by its path from a shape's name.

    `*` stands for any key, or any place in a list.
    """
    return {path: limit for name, hint in shapes.items() for path, limit in _limits(hint, name)}


def _limits(hint: Any, path: str) -> Iterator[tuple[str, Between]]:
    kind, args, limits, *_ = shape_of(hint)
    for limit in limits:
        if isinstance(limit, Between):
            yield path, limit
        elif isinstance(limit, Length) and kind is tuple:
            yield path, Between(limit.least, limit.most)
    if kind is Mapping:
        yield from _limits(args[1], f"{path}.*")
    elif kind is tuple:
        yield from _limits(args[0], f"{path}.*")
    elif kind is Union:
        for member in args:
            yield from _limits(member, path)
    elif isinstance(kind, type) and is_dataclass(kind):
        for name, inner in hints_of(kind).items():
            yield from _limits(inner, f"{path}.{name}")
