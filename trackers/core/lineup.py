"""A row that takes a newcomer at any place in the same time, however long it is."""

from typing import Generic, TypeVar

T = TypeVar("T")

END = -1


class Lineup(Generic[T]):
    """An item keeps the slot that it was given, whatever is put in ahead of it."""

    def __init__(self) -> None:
        self.slots: list[T] = []
        self._ahead_of = {END: END}

    def add(self, item: T, before: int = END) -> int:
        slot = len(self.slots)
        self.slots.append(item)
        self._ahead_of[slot], self._ahead_of[before] = self._ahead_of[before], slot
        return slot

    def in_order(self) -> list[T]:
        items, slot = [], END
        while (slot := self._ahead_of[slot]) != END:
            items.append(self.slots[slot])
        return items[::-1]
