"""Parts that change how stacks move, whose go it is, or the phase."""

from dataclasses import dataclass

from trackers.guardians.parts.abilities import Ability
from trackers.guardians.parts.effects import Effect


@dataclass(frozen=True)
class ExtraStep(Ability):
    """The picked stack goes one space further. Those that work only `on_foot` do not add up."""

    on_foot: bool = False


@dataclass(frozen=True)
class SlowsEnemy(Ability):
    """The enemy's stacks go one space, before any extra step."""


@dataclass(frozen=True)
class Barrier(Ability):
    """Nothing enters, leaves or crosses the picked space."""


@dataclass(frozen=True)
class BarsStrongholds(Ability):
    """The picked stack may not enter an intact Stronghold."""


@dataclass(frozen=True)
class BarsFlights(Ability):
    """The enemy may not fly."""


@dataclass(frozen=True)
class SecondFlight(Ability):
    """Its lasting effect's `number` becomes 1 once the flight is made."""


@dataclass(frozen=True)
class MovesFirst(Ability):
    """Its player moves first, unless the enemy also has this ability."""


@dataclass(frozen=True)
class MovesNext(Ability):
    """The picked stack must take its player's next go."""


@dataclass(frozen=True)
class StopFlight(Effect):
    """If the picked stack is unturned, it stays and is turned. That uses its go and a flight."""


@dataclass(frozen=True)
class Unturn(Effect):
    pass


@dataclass(frozen=True)
class PassGo(Effect):
    pass


@dataclass(frozen=True)
class GoAgain(Effect):
    pass


@dataclass(frozen=True)
class SkipMovement(Effect):
    pass


@dataclass(frozen=True)
class ExtraTurn(Effect):
    """Ends the turn, and starts one with no draw and no organising."""
