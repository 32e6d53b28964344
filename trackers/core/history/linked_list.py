"""A linked list, for constant-time insertion and reordering."""

from typing import Generic, TypeVar

T = TypeVar("T")

END = -1


class LinkedList(Generic[T]):
    """`add` returns a slot: a handle to the item that stays valid when the order changes."""

    def __init__(self) -> None:
        self.slots: list[T] = []
        self._previous = {END: END}
        self._next = {END: END}

    def add(self, item: T, before: int = END) -> int:
        slot = len(self.slots)
        self.slots.append(item)
        self._link(slot, before)
        return slot

    def move(self, slot: int, before: int) -> None:
        previous, following = self._previous[slot], self._next[slot]
        self._next[previous], self._previous[following] = following, previous
        self._link(slot, before)

    def _link(self, slot: int, before: int) -> None:
        previous = self._previous[before]
        self._previous[slot], self._next[slot] = previous, before
        self._next[previous] = self._previous[before] = slot

    def in_order(self) -> list[T]:
        items, slot = [], END
        while (slot := self._previous[slot]) != END:
            items.append(self.slots[slot])
        return items[::-1]
