"""Which Terrain or Stronghold is on a space, and who controls the space."""

from operator import countOf

from trackers.guardians.cards.lookup import card_of, stronghold_id
from trackers.guardians.model.board import (
    HOME_SPACES,
    LANDS,
    SeatId,
    Space,
    enemy_of,
    side_of,
)
from trackers.guardians.model.card import Card
from trackers.guardians.model.state import GuardiansState

EMPTY_SPACE = Card(name="Open ground", kind="terrain")


def is_rubble(state: GuardiansState, space: Space) -> bool:
    return space in state.strongholds and state.strongholds[space].rubble


def stronghold_owner(state: GuardiansState, space: Space) -> SeatId | None:
    """The owner of the intact Stronghold on this space, if there is one."""
    return None if space in LANDS or is_rubble(state, space) else side_of(space)


def space_card_at(state: GuardiansState, space: Space) -> Card:
    """The Terrain or Stronghold whose values apply on a space."""
    if space in state.terrain:
        return card_of(state.box, state.terrain[space].card)
    id = stronghold_at(state, space)
    return card_of(state.box, id) if id else EMPTY_SPACE


def stronghold_at(state: GuardiansState, space: Space) -> str | None:
    owner = stronghold_owner(state, space)
    if owner and (set_id := state.players[owner].stronghold):
        return stronghold_id(state.box, set_id, HOME_SPACES[owner].index(space))
    return None


def controller_of(state: GuardiansState, space: Space) -> SeatId:
    has_south, has_north = state.players["p1"].occupies(space), state.players["p2"].occupies(space)
    if has_south != has_north:
        return "p1" if has_south else "p2"
    if has_south and state.combat:
        return enemy_of(state.combat.attacker)
    if space in state.terrain:
        return state.terrain[space].owner
    return enemy_of(side_of(space)) if is_rubble(state, space) else side_of(space)


def lands_of(state: GuardiansState, player: str) -> int:
    if state.tracking == "counters":
        return state.players[player].lands or 0
    return countOf(state.control.values(), player)


def unsettled_spaces(state: GuardiansState, player: str) -> list[Space]:
    """The player's stacks that must still get Terrain or lose a creature."""
    stacks = state.players[player].stacks
    without_terrain = (space for space in LANDS if space not in state.terrain)
    return [space for space in without_terrain if space in stacks and not stacks[space].starved]
