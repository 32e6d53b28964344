"""Parts that hit creatures in the enemy's Combat Hand."""

from dataclasses import dataclass
from typing import Literal

from trackers.guardians.parts.effects import Effect
from trackers.guardians.parts.selectors import Selector


@dataclass(frozen=True)
class StrikeHand(Effect):
    """The players name the creatures. `among` can test only printed values."""

    victims: Literal["random", "own_pick", "enemy_pick", "all", "duplicates"]
    among: Selector
    outcome: Literal["discarded", "set_aside", "unchallenged", "bribed"]


@dataclass(frozen=True)
class DiscardVitality(Effect):
    """If the enemy's hand is the stronger, it loses this much Vitality or more, or all it has."""

    least: int


@dataclass(frozen=True)
class DestroyAboveUpCard(Effect):
    """A random creature is destroyed if the enemy's Up-card is a creature of lower Vitality."""
