"""Everything that the table can see in a game of Tokyo Clash, except the city itself."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from trackers.core.model.shapes import Between, Id, Length, PlayerId
from trackers.core.model.state import Seat, State
from trackers.godzilla.model.box import Awakening, Box
from trackers.godzilla.model.vocabulary import DECK, HAND, STARTING_ENERGY, Event, Kaiju, Phase

MOST_HITS = 30

Tally = Annotated[int, Between(0, 99)]
Energy = Annotated[int, Between(0, 999)]
Cards = Annotated[int, Between(0, DECK)]
# A card with no dominance cannot be a trophy.
Dominance = Annotated[tuple[Annotated[int, Between(1, 99)], ...], Length(0, 3 * DECK)]


@dataclass(frozen=True, kw_only=True)
class Player(Seat):
    """`trophies` names the player whose card each is, the top one last.

    `removed` counts their own cards that are out of the game. `passed` holds until anyone acts.
    `dominance` is what their trophies show once they are turned up. A table of counters keeps
    `trophies_held` in place of `trophies`, and no card counts.
    """

    kaiju: Kaiju
    energy: Energy = STARTING_ENERGY
    hand: Cards = HAND
    deck: Cards = DECK - HAND
    discards: Cards = 0
    removed: Cards = 0
    enhancements: Annotated[tuple[Id, ...], Length(0, DECK)] = ()
    trophies: Annotated[tuple[PlayerId, ...], Length(0, 3 * DECK)] = ()
    trophies_held: Annotated[int, Between(0, 3 * DECK)] | None = None
    passed: bool = False
    refreshed: bool = False
    dominance: Dominance | None = None


@dataclass(frozen=True, kw_only=True)
class Hit:
    """Damage that its target has yet to answer. A Barrage may win several trophies."""

    by: PlayerId
    target: PlayerId
    damage: Tally
    barrage: bool = False


@dataclass(frozen=True, kw_only=True)
class Resolving:
    """A played card that lies on the table until all damage is answered."""

    player: PlayerId
    card: Id
    effects_due: bool = True
    enhances: bool = False


@dataclass(frozen=True, kw_only=True)
class Destroyed:
    """Buildings, which never come back. The small ones lie on the damage track."""

    small_building: Tally = 0
    tower: Tally = 0
    military_bunker: Tally = 0
    power_plant: Tally = 0
    radar_dish: Tally = 0


@dataclass(frozen=True, kw_only=True)
class GodzillaState(State):
    """With `momentum`, the active player has acted and may act again.

    `hits_counted` lists, for an event that is not resolved yet, whose hits have been entered.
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
    hits: Annotated[tuple[Hit, ...], Length(0, MOST_HITS)] = ()
    resolving: Annotated[tuple[Resolving, ...], Length(0, 4 * DECK)] = ()
    box: Box = field(default_factory=Box)

    @property
    def events(self) -> tuple[Event, Event]:
        return self.upper_event, self.lower_event

    @property
    def last_player(self) -> str:
        """To the King's right: the one who moves the vehicles."""
        return self.seats_from(self.king)[-1]

    def opponents(self, player: str) -> list[str]:
        return self.seats_from(player)[1:]

    def cards_of(self, seat: str) -> int:
        """How many of a kaiju's cards the books account for, wherever they are."""
        own = self.players[seat]
        lost = sum(player.trophies.count(seat) for player in self.players.values())
        on_table = len(own.enhancements) + sum(card.player == seat for card in self.resolving)
        return own.hand + own.deck + own.discards + own.removed + on_table + lost
