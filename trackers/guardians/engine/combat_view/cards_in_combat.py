"""The cards that bring abilities to a combat, and its creatures' current values."""

from collections.abc import Iterator
from functools import cached_property

from trackers.guardians.cards.lookup import active_text, card_of
from trackers.guardians.engine.ability_sources import (
    AbilitySource,
    lasting_sources,
    permanent_sources,
)
from trackers.guardians.engine.combat_view.changed_cards import current_cards
from trackers.guardians.engine.combat_view.fighter_queries import FighterQueries
from trackers.guardians.engine.spaces import stronghold_at
from trackers.guardians.formats import are_abilities_manual
from trackers.guardians.model.board import SEATS, SeatId, Space, enemy_of
from trackers.guardians.model.card import Card
from trackers.guardians.model.state import Role
from trackers.guardians.parts.abilities import (
    COMMAND,
    RANGED,
    Ability,
    Dispels,
    Heal,
    Ignore,
    Immune,
    Modify,
    MustPlay,
    Stones,
    Worth,
)
from trackers.guardians.parts.card_bans import DiscardsItems
from trackers.guardians.parts.card_changes import HasNamedText, UsesEnemyCommand
from trackers.guardians.parts.effects import May, On

# The abilities that work while their creature is still in hand.
WORK_IN_HAND = (Worth, Heal, MustPlay)


class CardsInCombat(FighterQueries):
    @cached_property
    def has_manual_abilities(self) -> bool:
        return are_abilities_manual(self.state, self.combat.space)

    @cached_property
    def _unblanked_sources(self) -> list[AbilitySource]:
        """The sources before any card blanks another's text."""
        if self.has_manual_abilities:
            return []
        played = [*self._played_sources(), *self._board_sources(), *lasting_sources(self.state)]
        played += [borrowed for source in played for borrowed in self._borrowed_sources(source)]
        return [source for source in played if not self._is_discarded_item(source, played)]

    @cached_property
    def _cards(self) -> dict[str, Card]:
        return current_cards(self, self._unblanked_sources)

    @cached_property
    def cancelled_shots(self) -> dict[str | None, str]:
        """The card that cancelled each shooter's shot."""
        return {
            source.fighter: source.card
            for source in lasting_sources(self.state)
            if any(ignore.term == "shot" for ignore in source.find_all(Ignore))
        }

    def card(self, id: str) -> Card:
        return self._cards[id]

    def shots_of(self, player: SeatId) -> list[str]:
        """The player's shooters in the current match-up whose shots count."""
        own = (id for id in self.shooters if self.fighters[id].player == player)
        return [id for id in own if id not in self.cancelled_shots]

    def _is_discarded_item(self, item: AbilitySource, sources: list[AbilitySource]) -> bool:
        return card_of(self.state.box, item.card).kind == "creature_item" and any(
            source.effect.named in (None, item.key)
            for source in sources
            if source.effect and source.player != item.player and source.find_all(DiscardsItems)
        )

    def _abilities_in_role(self, card: str, role: Role | None) -> tuple[Ability, ...]:
        abilities = active_text(self.state, card).abilities
        return tuple(ability for ability in abilities if not ability.roles or role in ability.roles)

    def _played_sources(self) -> Iterator[AbilitySource]:
        for id, fighter in self.fighters.items():
            if fighter.role != "guardian" and (
                abilities := self._fighter_abilities(id, fighter.card)
            ):
                yield AbilitySource(id, fighter.card, fighter.player, abilities, fighter=id)
        for seat, command in sorted(self.combat.commands.items()):
            if not (command.dispelled or self.command_creature(seat)):
                abilities = self._abilities_in_role(command.card, "command")
                space = self._upgrade_space(command.card, seat)
                key = self.command_key(seat)
                yield AbilitySource(key, command.card, seat, abilities, space=space)
        for key, played in sorted(self.combat.played.items()):
            if not played.dispelled:
                abilities = self._abilities_in_role(played.card, None)
                yield AbilitySource(
                    key, played.card, played.player, abilities, played_on=played.fighter
                )

    def _borrowed_sources(self, source: AbilitySource) -> Iterator[AbilitySource]:
        """A borrowed text has its borrower's key, so that the two are triggered together."""
        id, card = source.fighter, source.effect and source.effect.named
        if id and card and source.find_all(HasNamedText):
            yield AbilitySource(id, card, source.player, self._fighter_abilities(id, card), id)
        command = self.combat.commands.get(enemy_of(source.player))
        if command and command.dispelled and source.find_all(UsesEnemyCommand):
            kind = card_of(self.state.box, command.card).kind
            if any(dispels.covers_command(kind) for dispels in source.find_all(Dispels)):
                abilities = self._abilities_in_role(command.card, "command")
                yield AbilitySource(source.key, command.card, source.player, abilities)

    def _fighter_abilities(self, id: str, card: str) -> tuple[Ability, ...]:
        """A command outlasts its creature. Other abilities need the creature on the table."""
        fighter = self.fighters[id]
        # A card may put a creature on the table without sending it into a match-up.
        is_unpaired = (
            fighter.role == "primary" and fighter.unchallenged_by and not fighter.attackers
        )
        abilities = self._abilities_in_role(card, None if is_unpaired else fighter.role)
        if not abilities:
            return ()
        is_creature = card_of(self.state.box, card).kind == "creature"
        if fighter.shot_only and not (is_creature and id in self.shooters):
            return ()
        if id in self.cancelled_shots:
            abilities = tuple(ability for ability in abilities if ability.roles != RANGED)
        if fighter.role == "unplayed":
            abilities = tuple(filter(_works_in_hand, abilities))
        command = self.combat.commands.get(fighter.player)
        is_commander = fighter.role == "command" and self.command_creature(fighter.player) == id
        has_active_command = is_commander and command and not command.dispelled
        return tuple(
            ability
            for ability in abilities
            if (has_active_command if ability.roles == COMMAND else self.is_on_table(id))
            or (isinstance(ability, Immune) and not ability.to and self.is_sidelined(id))
        )

    def _upgrade_space(self, upgrade: str, seat: SeatId) -> Space | None:
        """If the player has two copies of the Upgrade, use the one in this combat's column."""
        own_sources = (source for source in permanent_sources(self.state) if source.player == seat)
        spaces = (source.space for source in own_sources if source.card == upgrade)
        return next((space for space in spaces if space and space[0] == self.combat.space[0]), None)

    def _board_sources(self) -> Iterator[AbilitySource]:
        for source in permanent_sources(self.state):
            is_here = source.space in (None, self.combat.space)
            abilities = self._abilities_in_role(source.card, None)
            active = abilities if is_here else tuple(filter(_works_on_other_spaces, abilities))
            yield source if active == source.abilities else source._replace(abilities=active)
        for seat in SEATS:
            stack = self.state.players[seat].stacks.get(self.combat.space)
            if stack and stack.shield == "bearer" and stack.bearer:
                abilities = self._abilities_in_role(stack.bearer, None)
                yield AbilitySource(f"bearer_{seat}", stack.bearer, seat, abilities)

    def _space_card_sources(self) -> Iterator[AbilitySource]:
        if terrain := self.state.terrain.get(self.combat.space):
            yield AbilitySource(
                "ground", terrain.card, terrain.owner, self._abilities_in_role(terrain.card, None)
            )
        elif card := stronghold_at(self.state, self.combat.space):
            yield AbilitySource("ground", card, self.defender, self._abilities_in_role(card, None))


def _works_in_hand(ability: Ability) -> bool:
    if isinstance(ability, Stones | On):
        return ability.on == "survives"
    return isinstance(ability, WORK_IN_HAND) or (isinstance(ability, Immune) and not ability.to)


def _works_on_other_spaces(ability: Ability) -> bool:
    """Whether an Upgrade's ability also works outside its own space."""
    channeler = ability.by if isinstance(ability, Modify) else None
    helps_channelers_inside = channeler is not None and "inside" in channeler.traits
    is_usable_anywhere = isinstance(ability, May) and ability.at == "any_time"
    names_spaces = ability.when.now in ("in_front", "on_own_stronghold")
    return names_spaces or is_usable_anywhere or helps_channelers_inside
