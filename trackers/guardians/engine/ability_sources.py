"""Cards as sources of abilities, and the sources that stay in play from turn to turn."""

from collections.abc import Iterator
from typing import NamedTuple

from trackers.guardians.cards.lookup import active_text
from trackers.guardians.engine.spaces import space_card_at
from trackers.guardians.identity_cache import identity_cache
from trackers.guardians.model.board import LANDS, SEATS, SeatId, Space, enemy_of, side_of
from trackers.guardians.model.state import GuardiansState, LastingEffect
from trackers.guardians.parts.abilities import A, Ability
from trackers.guardians.parts.amounts import CountKind
from trackers.guardians.parts.effects import lasting_parts

# The state that all offers start from must stay cached while one offer makes its own states.
CACHED_STATES = 16


class AbilitySource(NamedTuple):
    """A card whose abilities are active, and the `player` who played it.

    `key` is unique among copies of the card. The card is a `fighter`, is `played_on` a fighter, is
    attached to the Stronghold on `space`, or is none of these. If the source is a lasting
    `effect`, then `fighter` and `space` are those that were picked for it.
    """

    key: str
    card: str
    player: SeatId
    abilities: tuple[Ability, ...]
    fighter: str | None = None
    played_on: str | None = None
    space: Space | None = None
    effect: LastingEffect | None = None

    def find_all(self, kind: type[A]) -> list[A]:
        return [ability for ability in self.abilities if isinstance(ability, kind)]

    def is_on_stack(self, player: SeatId, space: Space) -> bool:
        return self.effect is not None and (self.effect.stack_of, self.space) == (player, space)


def permanent_sources(state: GuardiansState) -> Iterator[AbilitySource]:
    """Guardians, Accessories, Upgrades and Downgrades."""
    for seat in SEATS:
        player = state.players[seat]
        for index, card in enumerate(filter(None, (player.guardian, *player.accessories))):
            yield _source(state, f"beside_{seat}_{index}", card, seat)
    for space, stronghold in sorted(state.strongholds.items()):
        if stronghold.upgrade:
            yield _source(state, f"upgrade_{space}", stronghold.upgrade, side_of(space), space)
        for index, card in enumerate(stronghold.extra_upgrades):
            yield _source(state, f"upgrade_{space}_{index}", card, side_of(space), space)
        if stronghold.downgrade:
            enemy = enemy_of(side_of(space))
            yield _source(state, f"downgrade_{space}", stronghold.downgrade, enemy, space)


def _source(
    state: GuardiansState, key: str, card: str, player: SeatId, space: Space | None = None
) -> AbilitySource:
    return AbilitySource(key, card, player, active_text(state, card).abilities, space=space)


@identity_cache(CACHED_STATES)
def lasting_sources(state: GuardiansState) -> tuple[AbilitySource, ...]:
    sources = []
    fighters = state.combat.fighters if state.combat else {}
    for key, effect in sorted(state.effects.items()):
        parts = lasting_parts(active_text(state, effect.card).abilities)
        # A correction may have removed the creature, or changed the card's text.
        if effect.part is not None and effect.part < len(parts):
            abilities = tuple(parts[effect.part].abilities)
            fighter = effect.fighter if effect.fighter in fighters else None
            source = AbilitySource(
                key, effect.card, effect.player, abilities, fighter, None, effect.space, effect
            )
            sources.append(source)
    return tuple(sources)


@identity_cache(CACHED_STATES)
def table_sources(state: GuardiansState) -> tuple[AbilitySource, ...]:
    """All the sources that are active outside a combat."""
    return (*permanent_sources(state), *lasting_sources(state))


def count_on_board(state: GuardiansState, player: SeatId, counted: CountKind) -> int:
    if counted == "own_shields_in_lands":
        return sum(space in LANDS for space in state.players[player].stacks)
    if counted == "own_shields_lost":
        return state.players[enemy_of(player)].shields_captured
    return sum(
        "swamp" in space_card_at(state, space).counts_as
        for space, terrain in state.terrain.items()
        if counted == "swamps" or terrain.owner == player
    )
