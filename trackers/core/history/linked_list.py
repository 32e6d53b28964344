"""A row that takes a newcomer at any place in the same time, however long it is."""

from typing import Generic, TypeVar

T = TypeVar("T")

END = -1


class LinkedList(Generic[T]):
    """An item keeps the slot that it was given, whatever is put in ahead of it."""

    def __init__(self) -> None:
        self.slots: list[T] = []
        self._ahead_of = {END: END}
        self._behind = {END: END}

    def add(self, item: T, before: int = END) -> int:
        slot = len(self.slots)
        self.slots.append(item)
        self._link(slot, before)
        return slot

    def move(self, slot: int, before: int) -> None:
        ahead, behind = self._ahead_of[slot], self._behind[slot]
        self._behind[ahead], self._ahead_of[behind] = behind, ahead
        self._link(slot, before)

    def _link(self, slot: int, before: int) -> None:
        ahead = self._ahead_of[before]
        self._ahead_of[slot], self._behind[slot] = ahead, before
        self._behind[ahead] = self._ahead_of[before] = slot

    def in_order(self) -> list[T]:
        items, slot = [], END
        while (slot := self._ahead_of[slot]) != END:
            items.append(self.slots[slot])
        return items[::-1]
