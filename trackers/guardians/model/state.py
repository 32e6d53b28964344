"""Everything that the table can see in a game of Guardians."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from trackers.core.model.box import TimestampedBox
from trackers.core.model.shapes import MOST, Between, Count, Id, Length, PlayerId
from trackers.core.model.state import Seat, State
from trackers.guardians.model.board import HOME, LANDS, SeatId, Space
from trackers.guardians.model.card import Amount, Card, Printed

SHIELDS_TO_WIN = 5
MOST_FIGHTERS = 60
MOST_ACCESSORIES = 35

Phase = Literal["setup", "organise", "movement", "settlement", "finished"]
Ending = Literal["lands", "shields", "guardian", "concession"]
Shield = Literal["plain", "bearer", "shield_terrain"]
Role = Literal["command", "primary", "ranged", "secondary", "unplayed", "guardian"]
Fate = Literal["standing", "beaten", "destroyed", "bribed", "set_aside"]
Result = Literal["p1", "p2", "push"]
Captured = Annotated[int, Between(0, SHIELDS_TO_WIN)]
Lands = Annotated[int, Between(0, len(LANDS))]
Fighters = Annotated[tuple[Id, ...], Length(0, MOST_FIGHTERS)]
# Room for the most fighters, each with the highest values that a card can be given.
Total = Annotated[int, Between(-99_999, 99_999)]


@dataclass(frozen=True, kw_only=True)
class Box(TimestampedBox):
    """Cards as this group typed them. One with a catalogue id takes the place of that card."""

    cards: Mapping[Id, Card] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Stack:
    """A Shield with its hidden creatures. `starved`: it lost one this turn for want of Terrain.

    `bearer` is the card of a Standard Bearer. `reached_rubble`: it came onto enemy rubble this turn
    with no combat, and so may still attack the Guardian.
    """

    shield: Shield = "plain"
    bearer: Id | None = None
    turned: bool = False
    fought: bool = False
    starved: bool = False
    reached_rubble: bool = False


@dataclass(frozen=True, kw_only=True)
class Terrain:
    """`card` is a Terrain card, `face_down` or `shield_terrain`."""

    owner: SeatId
    card: Id


@dataclass(frozen=True, kw_only=True)
class Stronghold:
    rubble: bool = False
    upgrade: Id | None = None
    downgrade: Id | None = None


@dataclass(frozen=True, kw_only=True)
class Channeler:
    space: Space
    card: Id


@dataclass(frozen=True, kw_only=True)
class Draw:
    """`cards` is the sum of the rest, but never below 0 or above what the deck holds."""

    base: Amount
    lands: Printed
    up_card: Printed
    abilities: Printed = 0
    cards: Count


@dataclass(frozen=True, kw_only=True)
class Player(Seat):
    """`garrisons` are spaces with Shieldless creatures; `channelers` have channeled this turn.

    `lands` is a counter. A game that goes on in full keeps it only until the board agrees with it,
    or the organising ends.
    """

    guardian: Id | None = None
    stronghold: Id | None = None
    stones: Count | None = None
    shields_captured: Captured = 0
    lands: Lands | None = None
    guardian_defeated: bool = False
    conceded: bool = False
    deck: Count | None = None
    took_mulligan: bool = False
    draw: Draw | None = None
    up_card: Printed | None = None
    has_flown: bool = False
    stacks: Mapping[Space, Stack] = field(default_factory=dict)
    garrisons: Annotated[tuple[Space, ...], Length(0, 12)] = ()
    channelers: Annotated[tuple[Channeler, ...], Length(0, MOST_FIGHTERS)] = ()
    accessories: Annotated[tuple[Id, ...], Length(0, MOST_ACCESSORIES)] = ()

    def stands_on(self, space: Space) -> bool:
        return space in self.stacks or space in self.garrisons


@dataclass(frozen=True, kw_only=True)
class Fighter:
    """A creature shown in this combat. `bonus` is typed; `roll` is for its Stronghold's bonus.

    `dice` are for its own ability, `cause` is the fighter or card that gave it its fate, and
    `channelers` have channeled to it. Once its match-up is over, `shooters` are the shots that
    stand in it. One that had channeling `was_reset`: the shots have vanished along with that.
    """

    player: SeatId
    card: Id
    role: Role
    fate: Fate = "standing"
    bonus: Printed = 0
    roll: Annotated[int, Between(1, 6)] | None = None
    dice: Annotated[int, Between(1, 12)] | None = None
    attackers: Fighters = ()
    shooters: Fighters = ()
    channelers: Fighters = ()
    was_reset: bool = False
    cause: Id | None = None


@dataclass(frozen=True, kw_only=True)
class Term:
    card: Id
    amount: Total


@dataclass(frozen=True, kw_only=True)
class Note:
    """What a card did to a match-up besides adding to it, as `working.CODE` words it."""

    code: Id
    card: Id


@dataclass(frozen=True)
class Reading:
    """One of our readings that decides who falls, and the result if it is wrong."""

    code: Id
    otherwise: Result


@dataclass(frozen=True, kw_only=True)
class Sum:
    """`effects` are the typed bonuses and the `abilities` together."""

    vitality: Total = 0
    off_colour: Total = 0
    terrain: Total = 0
    stronghold: Total = 0
    effects: Total = 0
    ranged: Total = 0
    channeling: Total = 0
    total: Total = 0
    abilities: Annotated[tuple[Term, ...], Length(0, 200)] = ()


@dataclass(frozen=True, kw_only=True)
class Bout:
    """The match-up being fought, or the secondary attack on `target`.

    A `stated` result is the table's own, and all that follows it is worked out. Where more befalls
    than that the loser is `beaten`, `felled` has each creature concerned with its earlier fate.
    """

    fighters: Fighters
    target: Id | None = None
    shooters: Fighters = ()
    channeled: Mapping[Id, Amount] = field(default_factory=dict)
    stated: Result | None = None
    sums: Mapping[SeatId, Sum] = field(default_factory=dict)
    result: Result = "push"
    beaten: Id | None = None
    felled: Mapping[Id, Fate] = field(default_factory=dict)
    notes: Annotated[tuple[Note, ...], Length(0, 20)] = ()
    reading: Reading | None = None


@dataclass(frozen=True, kw_only=True)
class Command:
    card: Id
    dispelled: bool = False


@dataclass(frozen=True, kw_only=True)
class Played:
    """A Spell or an item, perhaps on a `fighter`. It `cancels` another, or a seat's command."""

    player: SeatId
    card: Id
    fighter: Id | None = None
    cancels: Id | None = None
    dispelled: bool = False


@dataclass(frozen=True, kw_only=True)
class Blast:
    """A card's area attack that has gone off, and the players whose creatures it `hits`."""

    player: SeatId
    card: Id
    strength: Amount
    hits: Annotated[tuple[SeatId, ...], Length(1, 2)]


@dataclass(frozen=True, kw_only=True)
class Combat:
    """`origin` is where the attacker would retreat. `areas` has each side's best typed one."""

    space: Space
    attacker: SeatId
    origin: Space
    against_guardian: bool = False
    commands: Mapping[SeatId, Command] = field(default_factory=dict)
    areas: Mapping[SeatId, Amount] = field(default_factory=dict)
    blasts: Mapping[Id, Blast] = field(default_factory=dict)
    played: Mapping[Id, Played] = field(default_factory=dict)
    fighters: Mapping[Id, Fighter] = field(default_factory=dict)
    just_shown: Fighters = ()
    bout: Bout | None = None


@dataclass(frozen=True, kw_only=True)
class ByHand:
    """No ability is applied before this `turn`, nor in its combats on these `spaces`."""

    turn: Annotated[int, Between(1, MOST)]
    spaces: Annotated[tuple[Space, ...], Length(0, 12)] = ()


def _intact_strongholds() -> dict[Space, Stronghold]:
    return {space: Stronghold() for row in HOME.values() for space in row}


@dataclass(frozen=True, kw_only=True)
class GuardiansState(State):
    """`control` gives the holder of each disputed land, and is worked out from the pieces.

    With counters there are no stacks, and it is empty.
    """

    players: Mapping[PlayerId, Player]
    turn: Annotated[int, Between(1, MOST)] = 1
    phase: Phase = "setup"
    first_player: SeatId = "p1"
    strongholds: Mapping[Space, Stronghold] = field(default_factory=_intact_strongholds)
    terrain: Mapping[Space, Terrain] = field(default_factory=dict)
    control: Mapping[Space, SeatId] = field(default_factory=dict)
    combat: Combat | None = None
    ending: Ending | None = None
    by_hand: ByHand | None = None
    box: Box = field(default_factory=Box)
