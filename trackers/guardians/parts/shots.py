"""Parts for cards that add shots or area attacks."""

from dataclasses import dataclass

from trackers.guardians.parts.abilities import Ability
from trackers.guardians.parts.amounts import Times
from trackers.guardians.parts.effects import Effect
from trackers.guardians.parts.selectors import Selector


@dataclass(frozen=True)
class Fire(Effect):
    """A shot that uses up no creature. It is listed under the `card`, or else the source."""

    strength: int | Times
    card: str | None = None


@dataclass(frozen=True)
class FireFromOutside(Effect):
    """A creature that is not in the stack fires."""


@dataclass(frozen=True)
class PickShot(Effect):
    """One in this match-up, or the `latest`."""

    among: Selector
    latest: bool = False


@dataclass(frozen=True)
class ShotStrength(Effect):
    """The number becomes the picked shot's strength, after its modifiers."""


@dataclass(frozen=True)
class TakeShot(Effect):
    """The picked shot is fired again, for the player's side."""


@dataclass(frozen=True)
class PickedVitality(Effect):
    """The number becomes the picked creature's Vitality."""


@dataclass(frozen=True)
class ReturnShooters(Effect):
    """The player's shooters go back to the hand. Their shots still count."""


@dataclass(frozen=True)
class ShowCarrier(Effect):
    """A creature becomes the command creature, without its own command ability."""


@dataclass(frozen=True)
class HitStack(Effect):
    """An area attack on a stack that enters the card's space with no combat."""

    strength: int


@dataclass(frozen=True)
class DiscardsHand(Ability):
    """The creatures were discarded from the hand, so they cannot be played or counted."""
