"""Everything that all players can see in a game of Tokyo Clash, except the city."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated

from trackers.core.model.shapes import Between, Id, Length, PlayerId, Record
from trackers.core.model.state import Seat, State
from trackers.godzilla.model.box import Awakening, Box
from trackers.godzilla.model.vocabulary import (
    DECK_SIZE,
    HAND_SIZE,
    STARTING_ENERGY,
    Event,
    Kaiju,
    Phase,
)

MAX_HITS = 30

Tally = Annotated[int, Between(0, 99)]
Energy = Annotated[int, Between(0, 999)]
CardCount = Annotated[int, Between(0, DECK_SIZE)]
# A card with no dominance cannot be a trophy.
Dominance = Annotated[tuple[Annotated[int, Between(1, 99)], ...], Length(0, 3 * DECK_SIZE)]


class Player(Seat):
    """`trophies` lists the owner of each trophy card, with the top card last.

    `removed` counts the player's own cards that are out of the game. `passed` resets when anyone
    acts. `dominance` has the trophies' values once they are revealed. The depth of counters uses
    `trophies_held` instead of `trophies`, and does not track card counts.
    """

    kaiju: Kaiju
    energy: Energy = STARTING_ENERGY
    hand: CardCount = HAND_SIZE
    deck: CardCount = DECK_SIZE - HAND_SIZE
    discards: CardCount = 0
    removed: CardCount = 0
    enhancements: Annotated[tuple[Id, ...], Length(0, DECK_SIZE)] = ()
    trophies: Annotated[tuple[PlayerId, ...], Length(0, 3 * DECK_SIZE)] = ()
    trophies_held: Annotated[int, Between(0, 3 * DECK_SIZE)] | None = None
    passed: bool = False
    refreshed: bool = False
    dominance: Dominance | None = None


class Hit(Record):
    """Damage that waits for its target's `defend` move. A Barrage may win several trophies."""

    by: PlayerId
    target: PlayerId
    damage: Tally
    barrage: bool = False


class Resolving(Record):
    """A played card that stays in play until all damage is resolved."""

    player: PlayerId
    card: Id
    effects_due: bool = True
    enhances: bool = False


class Destroyed(Record):
    """Counts of destroyed buildings, which never return. Small ones go on the damage track."""

    small_building: Tally = 0
    tower: Tally = 0
    military_bunker: Tally = 0
    power_plant: Tally = 0
    radar_dish: Tally = 0


class GodzillaState(State):
    """With `momentum`, the active player has acted and may act again.

    `hits_counted` lists, for each unresolved event, the players whose hits have been entered.
    """

    players: Mapping[PlayerId, Player]
    round: Annotated[int, Between(1, 99)] = 1
    phase: Phase = "action"
    king: PlayerId = "p1"
    momentum: bool = False
    awakening: Awakening | None = None
    upper_event: Event = "armored_assault"
    lower_event: Event = "rush_hour"
    events_resolved: Annotated[tuple[Event, ...], Length(0, 2)] = ()
    hits_counted: Mapping[Event, Annotated[tuple[PlayerId, ...], Length(1, 4)]] = field(
        default_factory=dict
    )
    destroyed: Destroyed = Destroyed()
    hits: Annotated[tuple[Hit, ...], Length(0, MAX_HITS)] = ()
    resolving: Annotated[tuple[Resolving, ...], Length(0, 4 * DECK_SIZE)] = ()
    box: Box = field(default_factory=Box)

    @property
    def events(self) -> tuple[Event, Event]:
        return self.upper_event, self.lower_event

    @property
    def last_player(self) -> str:
        """The player to the King's right, who moves the vehicles."""
        return self.seats_from(self.king)[-1]

    def card_total(self, seat: str) -> int:
        """The total of a kaiju's cards in all places, including opponents' trophies."""
        player = self.players[seat]
        lost = sum(other.trophies.count(seat) for other in self.players.values())
        in_play = len(player.enhancements) + sum(card.player == seat for card in self.resolving)
        return player.hand + player.deck + player.discards + player.removed + in_play + lost
