"""What the boxes of all games have in common."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from trackers.core.model.shapes import Between
from trackers.core.model.state import Key

Milliseconds = Annotated[int, Between(0, 10**15)]


@dataclass(frozen=True, kw_only=True)
class TimestampedBox:
    """`edited` says when each key within the box was last set or removed, before this game.

    The rules never read it. It lets phones whose boxes disagree keep the newer value.
    """

    edited: Mapping[Key, Milliseconds] = field(default_factory=dict)
