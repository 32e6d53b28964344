"""The kinds of ability, and what a card's text comes to."""

from dataclasses import dataclass
from typing import Literal, TypeVar

from trackers.guardians.model.card import Element, Ground, Harm, Vice
from trackers.guardians.model.state import Fate, Role
from trackers.guardians.parts.amounts import Quantity
from trackers.guardians.parts.selectors import ALWAYS, If, Who

Trigger = Literal[
    "shown",
    "wins",
    "loses",
    "enemy_beaten",
    "enemy_channels",
    "own_bribed",
    "survives",
    "combat_won",
    "organised",
]
Use = Literal["spell", "hand_item", "dispel_magic", "flying_in"]
Moment = Literal[
    "draw",
    "organise",
    "up_cards",
    "movement",
    "settlement",
    "any_time",
    "combat_start",
    "command",
    "match_up",
    "in_play",
    "ranged",
    "channeling",
    "bribe",
    "count",
    "after_combat",
]


@dataclass(frozen=True, kw_only=True)
class Ability:
    """It applies `to` these creatures, or else to its own, while their opponent fits `vs`.

    It works only in a card that was played in one of the `roles`, if any are given. One with a
    `cost` in stones is the player's to use or not, and one that is `firm` cannot be dispelled.
    """

    roles: tuple[Role, ...] = ()
    to: Who | None = None
    vs: Who | None = None
    when: If = ALWAYS
    cost: int = 0
    firm: bool = False


A = TypeVar("A", bound=Ability)
COMMAND: tuple[Role, ...] = ("command",)
PRIMARY: tuple[Role, ...] = ("primary",)
SECONDARY: tuple[Role, ...] = ("secondary",)
RANGED: tuple[Role, ...] = ("ranged",)


# The sum


@dataclass(frozen=True)
class Bonus(Ability):
    """Not to a shot, the channeling cap, the count, or the Vitality that an area attack tests."""

    amount: Quantity


@dataclass(frozen=True)
class Modify(Ability):
    """A term never goes below 0. `by` is the channeler."""

    term: Literal["ranged", "off_colour", "cmp"]
    amount: Quantity
    by: Who | None = None


@dataclass(frozen=True)
class Ignore(Ability):
    term: Literal["off_colour", "stronghold", "area", "text", "vitality"]


@dataclass(frozen=True)
class Lends(Ability):
    """What it gives to secondary attackers once it is beaten, in place of its Vitality."""

    amount: int


@dataclass(frozen=True)
class CountsAs(Ability):
    ground: Ground


@dataclass(frozen=True)
class OneRoll(Ability):
    """The Stronghold's die serves for the whole combat."""


# The result


@dataclass(frozen=True)
class Attack(Ability):
    element: Element


@dataclass(frozen=True)
class Immune(Ability):
    harm: Harm | None = None
    by: Who | None = None


@dataclass(frozen=True)
class Area(Ability):
    """It hits every enemy, unless `to` says otherwise. Its element is not its creature's."""

    amount: Quantity
    element: Element | None = None
    sidelines: bool = False
    fails_on: int | None = None


@dataclass(frozen=True)
class Destroys(Ability):
    """At once, whatever the totals."""


@dataclass(frozen=True)
class Fatal(Ability):
    """Destroyed where it would be beaten. If `mutual`, so is the winner."""

    mutual: bool = False


@dataclass(frozen=True)
class Becomes(Ability):
    """A creature that goes to its Pen has the fate `bribed`."""

    fate: Fate
    on: Trigger = "shown"


@dataclass(frozen=True)
class Push(Ability):
    final: bool = False


@dataclass(frozen=True)
class Margin(Ability):
    lead: int


@dataclass(frozen=True)
class WinsPushes(Ability):
    """Of equal totals, and not if both sides have this."""


@dataclass(frozen=True)
class Sideline(Ability):
    """It neither fights nor counts, but stays in its stack, and secondary attackers may hit it."""


# What is allowed


@dataclass(frozen=True)
class NoSecondary(Ability):
    once_it_wins: bool = False


@dataclass(frozen=True)
class NoRanged(Ability):
    pass


@dataclass(frozen=True)
class RangedOnly(Ability):
    pass


@dataclass(frozen=True)
class NoChanneling(Ability):
    by: Who | None = None


@dataclass(frozen=True)
class ChannelsTo(Ability):
    """This channeler serves no others. If it `grants`, they need no green bar."""

    grants: bool = False
    once: bool = False


@dataclass(frozen=True)
class Receives(Ability):
    """On the card itself, `by` bars other channelers. `cmp` and `cost` replace the usual ones."""

    cap: int | Literal["unlimited", "guardian_cmp"] | None = None
    by: Who | None = None
    cmp: int | None = None


@dataclass(frozen=True)
class NoBribes(Ability):
    vice: Vice | None = None


@dataclass(frozen=True)
class Forbid(Ability):
    """It binds the enemy, or `both` players."""

    use: Use
    both: bool = False


@dataclass(frozen=True)
class Dispels(Ability):
    sorts: tuple[Literal["command", "spell", "item"], ...]


@dataclass(frozen=True)
class MustPlay(Ability):
    slot: Literal["first", "command"]


@dataclass(frozen=True)
class Limit(Ability):
    """One a player on a space, of this card or `of` these; or one on the `whole_table`."""

    of: Who | None = None
    whole_table: bool = False


@dataclass(frozen=True)
class Carries(Ability):
    """How an item changes the way that creatures of its stack travel, or `only_one` of them."""

    how: Literal["flies", "by_vitality", "weightless"]
    only_one: bool = False


# The count, stones and cards


@dataclass(frozen=True)
class Worth(Ability):
    """A survivor's `value` in the count in place of its Vitality, or so much `more`."""

    value: int | None = None
    more: int = 0


@dataclass(frozen=True)
class Control(Ability):
    """It joins its side's total in the count, once."""

    amount: int


@dataclass(frozen=True)
class Heal(Ability):
    amount: Quantity
    win_or_lose: bool = False


@dataclass(frozen=True)
class Stones(Ability):
    side: Literal["own", "enemy"]
    amount: int
    on: Trigger


@dataclass(frozen=True)
class Price(Ability):
    """Of playing a Spell, an item or an Accessory; on any other card, of each use."""

    stones: int


@dataclass(frozen=True)
class Draws(Ability):
    amount: Quantity


@dataclass(frozen=True)
class OffBooks(Ability):
    """It changes nothing that is tracked, but for its cost."""

    what: Literal["information", "choices", "dice", "cards"]


def is_paid_by_the_use(ability: Ability) -> bool:
    """Other costs are paid as part of a channeling, a command or the healing."""
    is_optional = isinstance(ability, Dispels | Ignore | OffBooks) and ability.cost > 0
    return is_optional or isinstance(ability, Price)


@dataclass(frozen=True)
class Reminder:
    """What is left to the table, as a code under `reminder` in the words, and when it matters."""

    when: Moment
    code: str


@dataclass(frozen=True)
class Text:
    abilities: tuple[Ability, ...] = ()
    reminder: Reminder | None = None

    def each(self, kind: type[A]) -> list[A]:
        return [ability for ability in self.abilities if isinstance(ability, kind)]
