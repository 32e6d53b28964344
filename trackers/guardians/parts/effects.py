"""Abilities that run a list of effects, and the effects that many cards share.

An effect happens once. The effects of a list run in order, and the later ones use the number,
creature, space or card that the earlier ones asked for. `engine/effects/` applies them.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from trackers.guardians.identity_cache import identity_cache
from trackers.guardians.model.card import Kind
from trackers.guardians.model.state import Period
from trackers.guardians.parts.abilities import Ability, Moment, Trigger
from trackers.guardians.parts.amounts import Times
from trackers.guardians.parts.selectors import Selector

Whose = Literal["own", "enemy"]
SpaceKind = Literal[
    "any",
    "own_stronghold",
    "own_end_stronghold",
    "enemy_stronghold",
    "upgraded",
    "own_held_rubble",
    "terrain",
    "own_terrain",
    "enemy_terrain",
    "enemy_plain_terrain",
    "without_own_terrain",
]


@dataclass(frozen=True)
class Effect:
    pass


@dataclass(frozen=True)
class Irreversible(Effect):
    """Dispelling its card does not take it back, so a command card has it in a `May`."""


Part = Ability | Effect


@dataclass(frozen=True)
class On(Ability):
    """Runs its effects whenever the trigger happens."""

    on: Trigger
    effects: Sequence[Effect]


@dataclass(frozen=True)
class May(Ability):
    """The move `use_ability` runs its effects, for its `cost` and at most once in each `limit`.

    `by` may use it, and is `own` to its effects. `label` is the code of its button, under
    `[button]`. A card that acts `from_hand` is offered even though it has not been shown.
    """

    at: Moment
    effects: Sequence[Effect]
    limit: Period | None = None
    by: Literal[Whose, "either"] = "own"
    label: str = "use"
    from_hand: bool = False


@dataclass(frozen=True)
class Must(May):
    """Compulsory, but it waits for `use_ability`, so that its card can be cancelled first."""


@dataclass(frozen=True)
class Timing(Ability):
    """A Spell or an item is played `at` this moment, and by a player once in each `limit`.

    With the limit `removed`, a player may have one copy in force at a time.
    """

    at: Moment
    limit: Period | None = None


@dataclass(frozen=True)
class Variants(Ability):
    """The card has one of these sets of abilities. The group says which, and its box keeps that."""

    options: Mapping[str, Sequence[Ability]]


# Questions


@dataclass(frozen=True)
class AskNumber(Effect):
    number_of: str
    least: int = 1
    most: int = 12


@dataclass(frozen=True)
class Roll(Effect):
    """The number becomes the total of the dice."""

    dice: int | Times = 1


@dataclass(frozen=True)
class IfNumber(Effect):
    least: int
    most: int
    effects: Sequence[Effect]


@dataclass(frozen=True)
class IfYes(Effect):
    """`asks` is the code of a question, and of its description under `[asks]`."""

    asks: str
    effects: Sequence[Effect]


@dataclass(frozen=True)
class Either(Effect):
    """The player `by` picks an option, whose label is under `[option]`."""

    options: Mapping[str, Sequence[Effect]]
    by: Whose = "own"


@dataclass(frozen=True)
class PickCreature(Effect):
    """One that is in play in the combat."""

    among: Selector


@dataclass(frozen=True)
class PickSpace(Effect):
    spaces: SpaceKind
    to_place_card: bool = False


@dataclass(frozen=True)
class NameCard(Effect):
    """Any card of these kinds, in play or not."""

    kind: tuple[Kind, ...]


# Stones


@dataclass(frozen=True)
class GainStones(Effect):
    amount: int | Times
    side: Whose = "own"


@dataclass(frozen=True)
class LoseStones(Effect):
    """Not a payment, so it stops at 0. `Either` omits an option whose stones the player lacks."""

    stones: int | Times
    side: Whose = "enemy"


@dataclass(frozen=True)
class PayStones(Effect):
    """The number becomes the stones that the player chooses to pay."""


# Lasting effects


@dataclass(frozen=True)
class Lasts(Effect):
    """Puts abilities in force. One with no `to` applies to the picked creature, or else the card.

    In the abilities, `Times` uses the number that was asked for.
    """

    abilities: Sequence[Ability]
    until: Period = "combat"


@dataclass(frozen=True)
class Ends(Effect):
    """Ends the lasting effect that has this ability."""


def branches_of(part: Part) -> list[Sequence[Part]]:
    """The lists of parts directly inside a part."""
    values = vars(part).values()
    options = (option for value in values if isinstance(value, dict) for option in value.values())
    return [*(value for value in values if isinstance(value, list)), *options]


def all_parts(parts: Iterable[Part]) -> Iterator[Part]:
    """The parts, each followed by all that are inside it."""
    for part in parts:
        yield part
        for branch in branches_of(part):
            yield from all_parts(branch)


@identity_cache(maxsize=256)
def lasting_parts(abilities: tuple[Ability, ...]) -> tuple[Lasts, ...]:
    """A stored `LastingEffect.part` is an index in this list, so a released order must stay."""
    return tuple(part for part in all_parts(abilities) if isinstance(part, Lasts))
