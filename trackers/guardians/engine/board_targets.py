"""The spaces and stacks that a card may be used on."""

from trackers.guardians.cards.lookup import NO_BONUS_TERRAIN
from trackers.guardians.engine.spaces import (
    is_rubble,
    space_card_at,
    stronghold_owner,
    unsettled_spaces,
)
from trackers.guardians.model.board import (
    HOME_SPACES,
    LANDS,
    SEATS,
    SPACES,
    SeatId,
    Space,
    enemy_of,
)
from trackers.guardians.model.state import GuardiansState
from trackers.guardians.parts.board import StackKind
from trackers.guardians.parts.effects import SpaceKind


def spaces_of_kind(state: GuardiansState, player: SeatId, kind: SpaceKind) -> list[Space]:
    def matches(space: Space) -> bool:
        owner, terrain = stronghold_owner(state, space), state.terrain.get(space)
        terrain_owner, is_plain = (
            (terrain.owner, terrain.card in NO_BONUS_TERRAIN) if terrain else (None, False)
        )
        is_own_rubble = space in HOME_SPACES[player] and is_rubble(state, space)
        return {
            "any": True,
            "own_stronghold": owner == player,
            "own_end_stronghold": owner == player and space != HOME_SPACES[player][1],
            "enemy_stronghold": owner == enemy_of(player),
            "upgraded": owner is not None and bool(state.strongholds[space].upgrades),
            "own_held_rubble": is_own_rubble and state.players[player].occupies(space),
            "terrain": terrain is not None,
            "own_terrain": terrain_owner == player,
            "enemy_terrain": terrain_owner == enemy_of(player),
            "enemy_plain_terrain": terrain_owner == enemy_of(player) and is_plain,
            "without_own_terrain": space in LANDS and terrain_owner != player,
        }[kind]

    return list(filter(matches, SPACES))


def stacks_of_kind(state: GuardiansState, player: SeatId, kind: StackKind) -> dict[Space, SeatId]:
    """The owner of each stack, by space. No kind can match both stacks of a combat legally."""

    def matches(seat: SeatId, space: Space) -> bool:
        is_own, is_turned = seat == player, state.players[seat].stacks[space].turned
        is_bare_land = space in LANDS and space not in state.terrain
        return {
            "on_land": space in LANDS,
            "unturned": not is_turned,
            "enemy": not is_own,
            "enemy_unturned": not (is_own or is_turned),
            "own_unturned": is_own and not is_turned,
            "own_turned": is_own and is_turned and not is_bare_land,
            "own_unsettled": is_own and space in unsettled_spaces(state, seat),
            "own_on_dry_heaps": is_own and "dry_heaps" in space_card_at(state, space).counts_as,
        }[kind]

    return {
        space: seat
        for space in SPACES
        for seat in SEATS
        if space in state.players[seat].stacks and matches(seat, space)
    }
