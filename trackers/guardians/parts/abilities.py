"""The types of ability. Class and field names are served as `gist.*` codes: do not rename them."""

from dataclasses import dataclass
from typing import Literal, TypeVar

from trackers.guardians.model.card import Element, Harm, Kind, TerrainKind, Vice
from trackers.guardians.model.state import Fate, Role
from trackers.guardians.parts.amounts import Quantity
from trackers.guardians.parts.selectors import ALWAYS, If, Selector

Trigger = Literal[
    "shown",
    "match_up_ends",
    "wins",
    "loses",
    "enemy_beaten",
    "enemy_channels",
    "own_bribed",
    "survives",
    "combat_won",
    "organised",
    "match_up",
    "beats_opponent",
    "quick_combat",
    "paired",
    "revealed",
    "fires",
    "count_won",
    "counted",
    "enemy_enters",
    "turn_end",
    "draw",
    "settlement_end",
    "combat_end",
    "enemy_hand_item",
]
Use = Literal["spell", "hand_item", "creature_item", "dispel_magic", "flying_in"]
ReminderTarget = Literal["itself", "own", "enemy", "enemy_shooter"]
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
    "primary",
    "in_play",
    "ranged",
    "channeling",
    "bribe",
    "count",
    "before_outcome",
    "after_combat",
    "turn_start",
    "after_move",
]


@dataclass(frozen=True, kw_only=True)
class Ability:
    """It applies `to` these creatures (by default, its own) while their opponent matches `vs`.

    If `roles` are given, the card must be played in one of them. An ability with a `cost` in stones
    is optional. `reading` is the code of our reading, where the card leaves something open.
    """

    roles: tuple[Role, ...] = ()
    to: Selector | None = None
    vs: Selector | None = None
    when: If = ALWAYS
    cost: int = 0
    undispellable: bool = False
    reading: str | None = None


A = TypeVar("A", bound=Ability)
COMMAND: tuple[Role, ...] = ("command",)
PRIMARY: tuple[Role, ...] = ("primary",)
SECONDARY: tuple[Role, ...] = ("secondary",)
RANGED: tuple[Role, ...] = ("ranged",)


# Changes to a match-up's totals


@dataclass(frozen=True)
class Bonus(Ability):
    """Adds to a match-up, but not to ranged attacks, the channeling cap or the count.

    Area attacks ignore it.
    """

    amount: Quantity


@dataclass(frozen=True)
class Modify(Ability):
    """Changes one term, never to below 0. `by` selects the channeler."""

    term: Literal["ranged", "off_colour", "cmp", "vitality"]
    amount: Quantity
    by: Selector | None = None


@dataclass(frozen=True)
class Ignore(Ability):
    term: Literal["off_colour", "stronghold", "area", "text", "vitality", "shot", "class_bonuses"]


@dataclass(frozen=True)
class Lends(Ability):
    """Once beaten, the creature adds this to secondary attacks in place of its Vitality."""

    amount: int


@dataclass(frozen=True)
class CountsAs(Ability):
    ground: TerrainKind


@dataclass(frozen=True)
class OneRoll(Ability):
    """The Stronghold's die is rolled once for the whole combat."""


# Changes to a match-up's result


@dataclass(frozen=True)
class Attack(Ability):
    element: Element


@dataclass(frozen=True)
class Immune(Ability):
    harm: Harm | None = None
    by: Selector | None = None


@dataclass(frozen=True)
class Area(Ability):
    """Hits every enemy, unless `to` is given. `element` is separate from the creature's own."""

    amount: Quantity
    element: Element | None = None
    sidelines: bool = False
    fails_on: int | None = None


@dataclass(frozen=True)
class Destroys(Ability):
    """Destroys the opponent at once, whatever the totals."""


@dataclass(frozen=True)
class Fatal(Ability):
    """The creature is destroyed instead of beaten. If `mutual`, the winner is destroyed too."""

    mutual: bool = False


@dataclass(frozen=True)
class Becomes(Ability):
    """Sets a fate. Use `bribed` for any creature that goes to its Creature Pen."""

    fate: Fate
    on: Trigger = "shown"


@dataclass(frozen=True)
class Push(Ability):
    final: bool = False


@dataclass(frozen=True)
class Margin(Ability):
    """The creature is beaten only by a lead of at least this much."""

    lead: int


@dataclass(frozen=True)
class WinsPushes(Ability):
    """Wins when the totals are equal, unless both sides have this ability."""


@dataclass(frozen=True)
class Sideline(Ability):
    """The creature stays in its stack but neither fights nor counts. It can still be attacked."""


# Permissions and restrictions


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
    by: Selector | None = None


@dataclass(frozen=True)
class ChannelsTo(Ability):
    """Channels only to these creatures. If `grants`, they need no green bar."""

    grants: bool = False
    once: bool = False


@dataclass(frozen=True)
class Receives(Ability):
    """May receive channeling. `cmp` and `cost` replace the usual values.

    On the receiving card itself, `by` also forbids all other channelers.
    """

    cap: int | Literal["unlimited", "guardian_cmp"] | None = None
    by: Selector | None = None
    cmp: int | None = None


@dataclass(frozen=True)
class NoBribes(Ability):
    vice: Vice | None = None


@dataclass(frozen=True)
class Forbid(Ability):
    """Applies to the enemy, or to `both` players."""

    use: Use
    both: bool = False


@dataclass(frozen=True)
class Dispels(Ability):
    sorts: tuple[Literal["command", "spell", "item"], ...]

    def covers_command(self, kind: Kind) -> bool:
        sort = {"spell": "spell", "hand_item": "item", "creature_item": "item"}.get(kind)
        return "command" in self.sorts or sort in self.sorts


@dataclass(frozen=True)
class MustPlay(Ability):
    slot: Literal["first", "command"]


@dataclass(frozen=True)
class Limit(Ability):
    """One copy (or one `of` these) per player on a space, or one on the `whole_table`."""

    of: Selector | None = None
    whole_table: bool = False


@dataclass(frozen=True)
class Carries(Ability):
    """An item that changes flying or stacking for its stack's creatures, or `only_one` of them."""

    how: Literal["flies", "by_vitality", "weightless"]
    only_one: bool = False


# The count, stones and cards


@dataclass(frozen=True)
class Worth(Ability):
    """In the count, `value` replaces a survivor's Vitality and `more` adds to it."""

    value: int | None = None
    more: int = 0


@dataclass(frozen=True)
class Control(Ability):
    """Adds once to its side's total in the count."""

    amount: Quantity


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
    """The cost of playing a Spell, an item or an Accessory. On other cards, of each use."""

    stones: int


@dataclass(frozen=True)
class Draws(Ability):
    amount: Quantity


@dataclass(frozen=True)
class OffBooks(Ability):
    """An effect that is not tracked, except for its cost. Its text is under `[what]`."""

    what: str


def is_paid_per_use(ability: Ability) -> bool:
    """Other costs are paid as part of a channeling, a command or the healing."""
    is_optional = isinstance(ability, Dispels | Ignore | OffBooks) and ability.cost > 0
    return is_optional or isinstance(ability, Price)


@dataclass(frozen=True)
class Reminder:
    """What the players must apply themselves (`reminder.CODE` in the words), and when.

    `on` is the creature to enter it on: the card itself, or one in the current match-up.
    """

    when: Moment
    code: str
    on: ReminderTarget = "itself"


@dataclass(frozen=True)
class Text:
    """A card's rules text: the abilities that the engine applies, and a reminder for the rest."""

    abilities: tuple[Ability, ...] = ()
    reminder: Reminder | None = None

    def find_all(self, kind: type[A]) -> list[A]:
        return [ability for ability in self.abilities if isinstance(ability, kind)]
