"""Effects that beat, destroy or remove creatures outside a match-up's totals."""

from collections.abc import Sequence
from dataclasses import dataclass

from trackers.guardians.model.state import Fate
from trackers.guardians.parts.abilities import Area
from trackers.guardians.parts.effects import Effect
from trackers.guardians.parts.selectors import Selector


@dataclass(frozen=True)
class Inflict(Effect):
    """On the picked creature, or else the card. Use `bribed` for the Creature Pen."""

    becomes: Fate


@dataclass(frozen=True)
class InflictOn(Effect):
    """On each matching creature in play."""

    whom: Selector
    becomes: Fate


@dataclass(frozen=True)
class Strikes(Effect):
    """Makes area attacks now. Their strength may use the number that was asked for."""

    areas: Sequence[Area]
