"""Which abilities are active in a combat, and which creatures they apply to."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from trackers.guardians.cards.lookup import KNOWN_CARDS, active_text, card_of
from trackers.guardians.engine.ability_sources import (
    CACHED_STATES,
    AbilitySource,
    count_on_board,
    table_sources,
)
from trackers.guardians.engine.combat_view.cards_in_combat import CardsInCombat
from trackers.guardians.engine.combat_view.fighter_queries import LOST
from trackers.guardians.engine.conditions import is_true_on_board
from trackers.guardians.engine.spaces import space_card_at, stronghold_owner
from trackers.guardians.identity_cache import identity_cache
from trackers.guardians.model.board import LANDS, SEATS, enemy_of
from trackers.guardians.model.card import Card
from trackers.guardians.model.state import GuardiansState
from trackers.guardians.parts.abilities import (
    A,
    Ability,
    Attack,
    CountsAs,
    Destroys,
    Ignore,
    Immune,
    Modify,
)
from trackers.guardians.parts.amounts import Dice, Per, Quantity, Times
from trackers.guardians.parts.effects import all_parts
from trackers.guardians.parts.results import destroys_others
from trackers.guardians.parts.selectors import ALWAYS, Circumstance, If, Selector, Trait


class CombatView(CardsInCombat):
    @cached_property
    def sources(self) -> Sequence[AbilitySource]:
        if self.has_manual_abilities:
            return []
        played = [
            source
            for source in self._unblanked_sources
            if source.effect or source.fighter not in self.blanked_fighters
        ]
        return [*played, *([] if self._replacement_terrain(played) else self._space_card_sources())]

    @cached_property
    def blanked_fighters(self) -> set[str]:
        return {
            id
            for source in self._unblanked_sources
            for ignore in source.find_all(Ignore)
            if ignore.term == "text"
            for id in self.fighters
            if self.applies(source, ignore, id)
        }

    @cached_property
    def space_card(self) -> Card:
        replacement = self._replacement_terrain(self.sources)
        return replacement or space_card_at(self.state, self.combat.space)

    def source(self, key: str) -> AbilitySource | None:
        return next((source for source in self.sources if source.key == key), None)

    def find_all(self, kind: type[A]) -> Iterator[tuple[AbilitySource, A]]:
        return (
            (source, ability)
            for source in self.sources
            for ability in source.abilities
            if isinstance(ability, kind)
        )

    def abilities_on(self, id: str, kind: type[A], lead: int = 0) -> list[tuple[AbilitySource, A]]:
        """The abilities of this type that apply to a creature now."""
        return [pair for pair in self.find_all(kind) if self.applies(*pair, id, lead)]

    def applies(self, source: AbilitySource, ability: Ability, id: str, lead: int = 0) -> bool:
        if not (self.matches(ability.to, source, id) if ability.to else id == source.fighter):
            return False
        if ability.vs and not self.matches(ability.vs, source, self.opponent(id)):
            return False
        return self.is_met(ability.when, source, lead)

    def ignoring_source(self, id: str, term: str) -> AbilitySource | None:
        ignores = self.abilities_on(id, Ignore)
        sources = (source for source, ignore in ignores if ignore.term == term and not ignore.cost)
        return next(sources, None)

    def vitality(self, id: str) -> int:
        printed = 0 if self.ignoring_source(id, "vitality") else self.card(id).vitality
        return printed + sum(amount for _, amount in self.modifiers(id, "vitality"))

    def modifiers(self, id: str, term: str) -> list[tuple[AbilitySource, int]]:
        return [
            (source, self.amount(modifier.amount, source, id))
            for source, modifier in self.abilities_on(id, Modify)
            if modifier.term == term
        ]

    def is_immune(self, id: str, harm: str | None) -> bool:
        immunities = self.abilities_on(id, Immune) if harm else ()
        return any(immune.harm == harm for _, immune in immunities)

    def is_immune_to_creature(self, id: str, attacker: str | None) -> bool:
        """Whether the creature is immune to this attacker, whatever its kind of attack."""
        immunities = self.abilities_on(id, Immune)
        return any(
            each.by and self.matches(each.by, source, attacker) for source, each in immunities
        )

    def is_harmless(self, attacker: str, id: str) -> bool:
        harms: list[str] = [attack.element for _, attack in self.abilities_on(attacker, Attack)]
        harms += ["ranged"] * (self.fighters[attacker].role == "ranged")
        is_immune_to_harm = any(self.is_immune(id, harm) for harm in harms)
        return is_immune_to_harm or self.is_immune_to_creature(id, attacker)

    def matches(self, selector: Selector, source: AbilitySource, id: str | None) -> bool:
        """A Guardian matches only a selector that has the `guardian` trait."""
        allows_guardian = "guardian" in selector.traits
        if id is None or (self.fighters[id].role == "guardian" and not allows_guardian):
            return False
        if not self._matches_traits(selector, source, id):
            return False
        if "first" not in selector.traits:
            return True
        return id == next(
            (other for other in self.in_play if self._matches_traits(selector, source, other)), None
        )

    def all_matching(self, selector: Selector, source: AbilitySource) -> list[str]:
        return [id for id in self.in_play if self.matches(selector, source, id)]

    def is_met(self, when: If, source: AbilitySource, lead: int = 0) -> bool:
        if when is ALWAYS:
            return True
        fate = self.fighters[source.fighter].fate if source.fighter else None
        return (
            (when.now is None or self._is_circumstance_met(when.now, source))
            and (when.ground is None or when.ground in self.space_card.counts_as)
            and when.itself in (None, fate)
            and (when.some is None or bool(self.all_matching(when.some, source)))
            and (when.none is None or not self.all_matching(when.none, source))
            and (when.bribed is None or self.matches(when.bribed, source, self.just_bribed))
            and (when.least_lead is None or lead >= when.least_lead)
            and (when.most_lead is None or lead <= when.most_lead)
        )

    def amount(self, quantity: Quantity, source: AbilitySource, id: str | None = None) -> int:
        """Evaluate a quantity. `id` is the creature that receives it."""
        if isinstance(quantity, Per):
            count = self.count(quantity, source, id)
            return quantity.plus + self.amount(quantity.unit, source) * count
        if isinstance(quantity, Times):
            return quantity.of(source.effect.number if source.effect else 0)
        if isinstance(quantity, Dice):
            return (self.fighters[source.fighter].dice or 0) if source.fighter else 0
        return quantity

    def count(self, per: Per, source: AbilitySource, id: str | None) -> int:
        ids = self.all_matching(per.of, source) if per.of else [id] if id else []
        match per.counted:
            case "creatures":
                return len(ids)
            case "names":
                return len({self.card(other).name for other in ids})
            case "icons":
                return sum(len(self.card(other).bribes) for other in ids)
            case "item_commands":
                ids = [command.card for command in self.combat.commands.values()]
                return sum(card_of(self.state.box, id).kind == "creature_item" for id in ids)
            case "enemy_losses":
                present = (self.fighters[id] for id in self.fighters if self.is_present(id))
                losses = (other for other in present if other.fate in LOST)
                return sum(lost.player != source.player for lost in losses)
            case "swamps" | "own_swamps" | "own_shields_in_lands" | "own_shields_lost":
                return count_on_board(self.state, source.player, per.counted)
        return sum(self._count_for_fighter(other, per) for other in ids)

    def _count_for_fighter(self, id: str, per: Per) -> int:
        earlier = self.earlier_primaries(id)
        match per.counted:
            case "opponent_off_colour":
                return self.card(opponent).off_colour if (opponent := self.opponent(id)) else 0
            case "earlier_shots":
                order = self.show_order
                shots = (other for seat in SEATS for other in self.shots_of(seat))
                shooters = (other for other in shots if order[other] < order[id])
                return sum(self.card(other).ranged or 0 for other in shooters)
            case "previous_enemy_vitality":
                has_previous = earlier and self.fighters[id].role == "primary"
                opponents = self.fighters[earlier[-1]].attackers[:1] if has_previous else ()
                return sum(self.card(other).vitality for other in opponents)
        return len(earlier) + (per.counted == "match_up_number")

    def _matches_traits(self, selector: Selector, source: AbilitySource, id: str) -> bool:
        return (
            self._is_on_side(selector, source, id)
            and (
                not selector.cards
                or self.fighters[id].card.removesuffix("_promo") in selector.cards
            )
            and (selector.up_to is None or self.card(id).vitality <= selector.up_to)
            and all(
                any(self._has_trait(trait, source, id) for trait in traits)
                for traits in selector.families.values()
            )
            and not (selector.but and self._matches_traits(selector.but, source, id))
            and (
                not selector.either
                or any(self._matches_traits(option, source, id) for option in selector.either)
            )
        )

    def _is_on_side(self, selector: Selector, source: AbilitySource, id: str) -> bool:
        is_own = self.fighters[id].player == source.player
        source_id = source.fighter or source.played_on
        match selector.side:
            case "own" | "enemy":
                return is_own == (selector.side == "own")
            case "opponent":
                return source_id is not None and id == self.opponent(source_id)
            case "ally" if source.fighter is None:
                return id == source.played_on
            case "ally" | "facing":
                together = {id, source_id} <= {*self.combatants, *self.shooters}
                return together and id != source_id and is_own == (selector.side == "ally")
        return True

    def _has_trait(self, trait: Trait, source: AbilitySource, id: str) -> bool:
        fighter, card = self.fighters[id], self.card(id)
        match trait:
            case "first":
                return True
            case "other":
                return id != source.fighter
            case "later":
                return source.fighter is None or self.is_later(id, source.fighter)
            case "fighting":
                return id in self.combatants
            case "losing":
                return self.is_losing(id)
            case "sheltered":
                return self.defends_own_stronghold(id)
            case "fearless":
                return self.is_immune(id, "fear")
            case "fire_attack" | "fear_attack":
                attacks = self.abilities_on(id, Attack)
                return any(trait == f"{attack.element}_attack" for _, attack in attacks)
            case "destroyer":
                return any(other.fighter == id for other, _ in self.find_all(Destroys))
        properties = {
            "just_shown": id in self.combat.just_shown,
            "flying": card.flies,
            "channeled": bool(fighter.channelers),
            "green_bar": card.receives,
            "shooter": card.ranged is not None,
            "off_colour": card.off_colour > 0,
            "river_bonus": "rivers_and_lakes" in card.terrain_bonus,
        }
        printed = (card.colour, card.size, *card.classes, *card.bribes)
        is_plain = properties.get(trait, False) or trait in (*printed, fighter.role, fighter.fate)
        return is_plain or self._has_rare_trait(trait, source, id)

    def _has_rare_trait(self, trait: Trait, source: AbilitySource, id: str) -> bool:
        fighter = self.fighters[id]
        match trait:
            case "can_destroy":
                parts = all_parts(active_text(self.state, fighter.card).abilities)
                return any(map(destroys_others, parts)) and not self.ignoring_source(id, "text")
            case "shares_class":
                classes = set(self.card(id).classes)
                return any(classes & set(self.card(each).classes) for each in fighter.attackers[:1])
            case "beat_it" if source.fighter:
                victim = self.fighters[source.fighter]
                return victim.cause is None and id in victim.attackers
            case "below_lead" if self.match_up:
                sums = self.match_up.sums.items()
                lead = sum(it.total if seat == source.player else -it.total for seat, it in sums)
                return self.vitality(id) < lead
        return False

    def _is_circumstance_met(self, circumstance: Circumstance, source: AbilitySource) -> bool:
        id, enemy = source.fighter, enemy_of(source.player)
        match circumstance:
            case "own_match_up":
                return id is not None and self.is_in_own_match_up(id)
            case "has_opponent":
                return id is not None and self.opponent(id) is not None
            case "enemy_fired":
                return any(self.fighters[other].player == enemy for other in self.shooters)
            case "enemy_creature_channeled":
                return any(channeling.space for channeling in self.channelings_of(enemy))
        space = self.combat.space
        terrain, owner = self.state.terrain.get(space), stronghold_owner(self.state, space)
        return {
            "attacking": source.player != self.defender,
            "defending": source.player == self.defender,
            "primary_round": self.match_up is not None and self.match_up.target is None,
            "against_stack": not self.combat.against_guardian,
            "on_own_stronghold": owner == source.player,
            "on_a_land": space in LANDS,
            "on_bare_land": space in LANDS and terrain is None,
            "on_face_down": terrain is not None and terrain.card == "face_down",
            "on_enemy_stronghold": owner == enemy,
            "in_front": space in LANDS and space[0] == (source.space or " ")[0],
            "fighting": source.fighter in self.combatants,
            "in_the_count": self.is_final,
        }.get(circumstance) or is_true_on_board(self.state, circumstance, source)

    def _replacement_terrain(self, sources: Sequence[AbilitySource]) -> Card | None:
        """The plain Terrain card that an ability puts in place of the real one, if any."""
        for source in sources:
            for counts_as in source.find_all(CountsAs):
                if self.is_met(counts_as.when, source):
                    kinds = (counts_as.ground,)
                    return next(card for card in KNOWN_CARDS.values() if card.counts_as == kinds)
        return None


@identity_cache(CACHED_STATES)
def view_of(state: GuardiansState) -> CombatView:
    assert state.combat
    return CombatView(state, state.combat)


def active_sources(state: GuardiansState) -> Sequence[AbilitySource]:
    return view_of(state).sources if state.combat else table_sources(state)


def is_condition_met(state: GuardiansState, when: If, source: AbilitySource) -> bool:
    """Outside a combat, a condition on the combat or its creatures is false."""
    if state.combat:
        return view_of(state).is_met(when, source)
    return when == If(when.now) and (not when.now or is_true_on_board(state, when.now, source))
