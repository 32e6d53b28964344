"""The cards whose abilities last from turn to turn, and what those do outside a combat."""

from collections.abc import Iterator
from dataclasses import dataclass

from trackers.guardians.cards.lookup import text_of
from trackers.guardians.engine.spaces import ground_at
from trackers.guardians.model.board import LANDS, SEATS, SeatId, Space, enemy_of, side_of
from trackers.guardians.model.state import GuardiansState
from trackers.guardians.parts.abilities import A, Ability
from trackers.guardians.parts.amounts import Counted


@dataclass(frozen=True)
class Source:
    """A card whose abilities are in force, for the `player` who played it.

    `key` tells it from its copies. It may be a `fighter`, be played on one (`joins`), or be
    attached to the Stronghold on a `space`.
    """

    key: str
    card: str
    player: SeatId
    abilities: tuple[Ability, ...]
    fighter: str | None = None
    joins: str | None = None
    space: Space | None = None

    def each(self, kind: type[A]) -> list[A]:
        return [ability for ability in self.abilities if isinstance(ability, kind)]


def is_by_hand(state: GuardiansState, combat_on: Space | None = None) -> bool:
    """Whether the table applies the abilities itself: in this combat, or else in this turn."""
    if state.by_hand is None:
        return False
    turn, spaces = state.by_hand.turn, state.by_hand.spaces
    return state.turn < turn or (state.turn == turn and combat_on in spaces)


def lasting(state: GuardiansState) -> Iterator[Source]:
    """Guardians, Accessories, Upgrades and Downgrades."""

    def source(key: str, card: str, player: SeatId, space: Space | None = None) -> Source:
        return Source(key, card, player, text_of(state.box, card).abilities, space=space)

    for seat in SEATS:
        own = state.players[seat]
        for at, card in enumerate(filter(None, (own.guardian, *own.accessories))):
            yield source(f"beside_{seat}_{at}", card, seat)
    for space, keep in sorted(state.strongholds.items()):
        if keep.upgrade:
            yield source(f"upgrade_{space}", keep.upgrade, side_of(space), space)
        if keep.downgrade:
            yield source(f"downgrade_{space}", keep.downgrade, enemy_of(side_of(space)), space)


def count_on_board(state: GuardiansState, player: SeatId, counted: Counted) -> int:
    if counted == "own_shields_in_lands":
        return sum(space in LANDS for space in state.players[player].stacks)
    if counted == "own_shields_lost":
        return state.players[enemy_of(player)].shields_captured
    return sum(
        "swamp" in ground_at(state, space).counts_as
        for space, terrain in state.terrain.items()
        if counted == "swamps" or terrain.owner == player
    )
