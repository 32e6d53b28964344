"""Everything that the table can see in a game of Guardians."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from trackers.core.model.box import TimestampedBox
from trackers.core.model.shapes import MAX_NUMBER, Between, Count, Id, Length, PlayerId, Record
from trackers.core.model.state import Seat, State
from trackers.guardians.model.board import HOME_SPACES, LANDS, SeatId, Space
from trackers.guardians.model.card import Amount, Card, Printed, Vice

SHIELDS_TO_WIN = 5
MAX_FIGHTERS = 60
MAX_ACCESSORIES = 35
MAX_EFFECTS = 100
MAX_UPGRADES = 12

Phase = Literal["setup", "organise", "movement", "settlement", "finished"]
Ending = Literal["lands", "shields", "guardian", "concession"]
Shield = Literal["plain", "bearer", "shield_terrain"]
Role = Literal["command", "primary", "ranged", "secondary", "unplayed", "guardian"]
Fate = Literal["standing", "beaten", "destroyed", "bribed", "set_aside", "in_hand"]
Period = Literal[
    "match_up", "combat", "next_combat", "turn", "next_draw", "next_movement", "next_turn", "home",
    "removed",
]  # fmt: skip
Result = Literal["p1", "p2", "push"]
Captured = Annotated[int, Between(0, SHIELDS_TO_WIN)]
Lands = Annotated[int, Between(0, len(LANDS))]
Fighters = Annotated[tuple[Id, ...], Length(0, MAX_FIGHTERS)]
# Large enough for MAX_FIGHTERS creatures with the highest allowed values.
Total = Annotated[int, Between(-99_999, 99_999)]


class Box(TimestampedBox):
    """The cards that this group typed. A card with a catalogue id replaces the listed card.

    `variants` has the group's answer for each card whose text our source leaves open.
    """

    cards: Mapping[Id, Card] = field(default_factory=dict)
    variants: Mapping[Id, Id] = field(default_factory=dict)


class Stack(Record):
    """A Shield with its hidden creatures. `bearer` is the card of a Standard Bearer.

    `starved`: it had no Terrain this turn, and lost a creature or was spared by a card.
    `reached_rubble`: it entered enemy rubble this turn with no combat, so it may still attack the
    Guardian.
    """

    shield: Shield = "plain"
    bearer: Id | None = None
    turned: bool = False
    fought: bool = False
    starved: bool = False
    reached_rubble: bool = False


class Terrain(Record):
    """`card` is a Terrain card, `face_down` or `shield_terrain`."""

    owner: SeatId
    card: Id


class Stronghold(Record):
    """`extra_upgrades` are those that a card allowed beyond the usual one."""

    rubble: bool = False
    upgrade: Id | None = None
    downgrade: Id | None = None
    extra_upgrades: Annotated[tuple[Id, ...], Length(0, MAX_UPGRADES)] = ()

    @property
    def upgrades(self) -> tuple[str, ...]:
        return (self.upgrade, *self.extra_upgrades) if self.upgrade else self.extra_upgrades


class Channeler(Record):
    space: Space
    card: Id


class Draw(Record):
    """`cards` is `base` plus the three modifiers, from 0 to the number of cards available.

    If a card has `replaced` the draw, `base` is the new number and no modifier applies. Up to
    `from_discards` of the cards come from the discard pile, and not from the deck.
    """

    base: Amount
    lands: Printed
    up_card: Printed
    abilities: Printed = 0
    cards: Count
    replaced: Literal["by_number", "by_enemy_draw"] | None = None
    from_discards: Count = 0


class Player(Seat):
    """`garrisons` are spaces with Shieldless creatures. `channelers` have channeled this turn.

    `lands` is a counter. After a switch to full tracking, it is cleared once the board agrees with
    it or the organising phase ends. `stones_paid` is for this turn. `tokens` are on Accessories.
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
    channelers: Annotated[tuple[Channeler, ...], Length(0, MAX_FIGHTERS)] = ()
    accessories: Annotated[tuple[Id, ...], Length(0, MAX_ACCESSORIES)] = ()
    stones_paid: Count = 0
    tokens: Mapping[Id, Amount] = field(default_factory=dict)

    def occupies(self, space: Space) -> bool:
        return space in self.stacks or space in self.garrisons


class Fighter(Record):
    """A creature shown in this combat. `bonus` is entered by hand.

    `roll` is the die for its Stronghold's bonus, and `dice` the total for its own ability. `cause`
    is the fighter or card that set its `fate`. `channelers` have channeled to it. After its match-
    up, `shooters` are the ranged attackers that still count. `was_reset` is true if that match-up
    had channeling, which removes them. `shot_bonus` is the part of `bonus` that was entered while
    it fired, and counts only for that shot. `cancel_bonus` is the part that cancels a shot or a
    channeling, and ends with them.

    With `shot_only`, the key of the card that caused this, only its shot is in the combat: it is no
    target and does not count. `shot` is the strength of a shot that a card added.

    `unchallenged_by` is the card that left it with no opponent. A creature whose fate is `in_hand`
    becomes a new fighter when it is shown again.
    """

    player: SeatId
    card: Id
    role: Role
    fate: Fate = "standing"
    bonus: Printed = 0
    shot_bonus: Printed = 0
    cancel_bonus: Printed = 0
    shot_only: Id | None = None
    shot: Amount | None = None
    roll: Annotated[int, Between(1, 6)] | None = None
    dice: Annotated[int, Between(1, 12)] | None = None
    attackers: Fighters = ()
    shooters: Fighters = ()
    channelers: Fighters = ()
    was_reset: bool = False
    unchallenged_by: Id | None = None
    cause: Id | None = None


class Term(Record):
    card: Id
    amount: Total


class Note(Record):
    """A card's effect on a match-up, other than a bonus. Its text is `working.CODE`."""

    code: Id
    card: Id


@dataclass(frozen=True)
class Reading:
    """One of our readings that decides the loser, and the result if that reading is wrong."""

    code: Id
    otherwise: Result


class Sum(Record):
    """One side's total. `effects` is the sum of the bonuses entered by hand and the `abilities`."""

    vitality: Total = 0
    off_colour: Total = 0
    terrain: Total = 0
    stronghold: Total = 0
    effects: Total = 0
    ranged: Total = 0
    channeling: Total = 0
    total: Total = 0
    abilities: Annotated[tuple[Term, ...], Length(0, 200)] = ()


class Channeling(Record):
    """What one channeling added. A creature channels from a `space`, and a Guardian from none.

    `is_repeat`: the same card channeled to this creature in an earlier match-up.
    """

    fighter: Id
    card: Id
    amount: Amount
    space: Space | None = None
    cancelled_by: Id | None = None
    channeler_destroyed: bool = False
    is_repeat: bool = False


class Bout(Record):
    """The current match-up, or the secondary attack on `target`.

    `stated` is a result that the players entered. The fields after it are computed. `felled` holds
    the earlier fate of each affected creature, and is empty if the only effect is that the loser is
    `beaten`.
    """

    fighters: Fighters
    target: Id | None = None
    shooters: Fighters = ()
    channeled: Mapping[Id, Amount] = field(default_factory=dict)
    channelings: Annotated[tuple[Channeling, ...], Length(0, MAX_FIGHTERS)] = ()
    stated: Result | None = None
    sums: Mapping[SeatId, Sum] = field(default_factory=dict)
    result: Result = "push"
    beaten: Id | None = None
    felled: Mapping[Id, Fate] = field(default_factory=dict)
    notes: Annotated[tuple[Note, ...], Length(0, 20)] = ()
    reading: Reading | None = None


class Command(Record):
    card: Id
    dispelled: bool = False


class Played(Record):
    """A Spell or an item, optionally on a `fighter`. `cancels` is a played card's key or a seat."""

    player: SeatId
    card: Id
    fighter: Id | None = None
    cancels: Id | None = None
    dispelled: bool = False


class Blast(Record):
    """A card's area attack, once triggered. `hits` lists the players whose creatures it hits."""

    player: SeatId
    card: Id
    strength: Amount
    hits: Annotated[tuple[SeatId, ...], Length(1, 2)]


class LastBribe(Record):
    """A bribe that a card may still cancel. `fate` and `cause` are what the creature had before."""

    fighter: Id
    vice: Vice | None = None
    fate: Fate = "standing"
    cause: Id | None = None


class Combat(Record):
    """`origin` is where the attacker would retreat.

    `areas` has each side's strongest area attack that was entered by hand. `stone_changes` has the
    stones that a card moved as it was shown, which move back if it is cancelled.
    """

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
    last_bribe: LastBribe | None = None
    bout: Bout | None = None
    stone_changes: Mapping[Id, Mapping[SeatId, Printed]] = field(default_factory=dict)


class LastCombat(Record):
    """The latest combat of this turn. `captors` captured a Shield in it.

    `survivors` are the winner's cards, or null if the survivors were not counted.
    """

    space: Space
    winner: SeatId | None = None
    captors: Annotated[tuple[SeatId, ...], Length(0, 2)] = ()
    survivors: Fighters | None = None


class LastingEffect(Record):
    """What a card has put in force, `until` the end of a period.

    `part` numbers the card's lasting abilities. Without it, this records only that the card was
    used. `source` is the card's key in the current combat. The other fields are what was chosen.
    With `stack_of`, it is on that player's stack on `space`, and follows it.
    """

    player: SeatId
    card: Id
    until: Period
    part: Amount | None = None
    source: Id | None = None
    number: Printed = 0
    fighter: Id | None = None
    space: Space | None = None
    stack_of: SeatId | None = None
    named: Id | None = None


class ByHand(Record):
    """No ability is applied before this `turn`, nor in its combats on these `spaces`."""

    turn: Annotated[int, Between(1, MAX_NUMBER)]
    spaces: Annotated[tuple[Space, ...], Length(0, 12)] = ()


def _intact_strongholds() -> dict[Space, Stronghold]:
    return {space: Stronghold() for row in HOME_SPACES.values() for space in row}


class GuardiansState(State):
    """`control` gives the holder of each disputed land, and is computed from the pieces.

    With counters there are no stacks, and `control` is empty. Up to the turn `older_texts_until`,
    cards do only what they did in the release that stored the game. `dispelled_effects` are kept
    for the turn, since a second Dispel Magic restores them.
    """

    players: Mapping[PlayerId, Player]
    turn: Annotated[int, Between(1, MAX_NUMBER)] = 1
    phase: Phase = "setup"
    first_player: SeatId = "p1"
    strongholds: Mapping[Space, Stronghold] = field(default_factory=_intact_strongholds)
    terrain: Mapping[Space, Terrain] = field(default_factory=dict)
    control: Mapping[Space, SeatId] = field(default_factory=dict)
    combat: Combat | None = None
    ending: Ending | None = None
    effects: Mapping[Id, LastingEffect] = field(default_factory=dict)
    dispelled_effects: Mapping[Id, LastingEffect] = field(default_factory=dict)
    last_combat: LastCombat | None = None
    by_hand: ByHand | None = None
    older_texts_until: Annotated[int, Between(1, MAX_NUMBER)] | None = None
    box: Box = field(default_factory=Box)
