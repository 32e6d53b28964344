"""Facts that the rules derive from a state, so that no client has to."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from trackers.core.model.shapes import Id, PlayerId


@dataclass(frozen=True)
class Status:
    """`waiting_on` are the players who have something to enter, the most urgent first.

    `figures` has, by name, the numbers of each player that the state does not hold as such.
    """

    waiting_on: tuple[PlayerId, ...]
    figures: Mapping[Id, Mapping[PlayerId, int]] = field(default_factory=dict)
