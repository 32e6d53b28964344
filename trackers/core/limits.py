"""The range of every number in a shape, for a catalogue, so that no client needs its own copy."""

from collections.abc import Iterator, Mapping
from dataclasses import is_dataclass
from typing import Any

from trackers.core.shapes import Between, hints_of, shape_of

Limits = Mapping[str, Between]


def limits_of(**shapes: Any) -> Limits:
    """By dotted path from each shape's name. `*` stands for any key or place in a list."""
    return {path: limit for name, hint in shapes.items() for path, limit in _ranges(hint, name)}


def _ranges(hint: Any, path: str) -> Iterator[tuple[str, Between]]:
    shape = shape_of(hint)
    yield from ((path, limit) for limit in shape.limits if isinstance(limit, Between))
    if shape.kind is Mapping:
        yield from _ranges(shape.args[1], f"{path}.*")
    elif shape.kind is tuple:
        yield from _ranges(shape.args[0], f"{path}.*")
    elif is_dataclass(shape.kind):
        for name, inner in hints_of(shape.kind).items():
            yield from _ranges(inner, f"{path}.{name}")
