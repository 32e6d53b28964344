"""A cache for functions of one immutable value that has no hash, such as a state."""

from collections.abc import Callable
from functools import lru_cache
from typing import Generic, TypeVar

V = TypeVar("V")
R = TypeVar("R")


class _Key(Generic[V]):
    """Holds its value, so that no other object can get the same id while it is cached."""

    def __init__(self, value: V) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Key) and other.value is self.value


def identity_cache(maxsize: int) -> Callable[[Callable[[V], R]], Callable[[V], R]]:
    """Like `lru_cache`, but only the very same object gets a cached result.

    Callers share that result, so they must not change it.
    """

    def decorate(function: Callable[[V], R]) -> Callable[[V], R]:
        @lru_cache(maxsize)
        def result_for(key: _Key[V]) -> R:
            return function(key.value)

        return lambda value: result_for(_Key(value))

    return decorate
