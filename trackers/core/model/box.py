"""The base class of a game's box: the printed values that a group typed in."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated

from trackers.core.model.shapes import Between, Record
from trackers.core.model.state import Key

Milliseconds = Annotated[int, Between(0, 10**15)]


class TimestampedBox(Record):
    """`edited` has the time when each key in the box was last set or removed, before this game.

    The rules never read it. When two phones' boxes differ, the phones use the newer value.
    """

    edited: Mapping[Key, Milliseconds] = field(default_factory=dict)
