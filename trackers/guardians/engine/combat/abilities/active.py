"""A combat as the cards' abilities see it: which are in force, and to whom they apply."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from trackers.guardians.cards.lookup import KNOWN, card_of, text_of
from trackers.guardians.engine.ability_sources import Source, count_on_board, is_by_hand, lasting
from trackers.guardians.engine.combat.fighter_queries import Lineup
from trackers.guardians.engine.spaces import ground_at, keeper_of, stronghold_at
from trackers.guardians.model.board import LANDS, SEATS, SeatId, Space, enemy_of
from trackers.guardians.model.card import Card
from trackers.guardians.model.state import Role
from trackers.guardians.parts import abilities as does
from trackers.guardians.parts.abilities import A, Ability
from trackers.guardians.parts.amounts import Dice, Per, Quantity
from trackers.guardians.parts.selectors import ALWAYS, Circumstance, If, Trait, Who

# What works even in a creature that stays in hand.
UNPLAYED = (does.Worth, does.Heal, does.MustPlay)


class Scene(Lineup):
    @cached_property
    def by_hand(self) -> bool:
        return is_by_hand(self.state, self.combat.space)

    @cached_property
    def sources(self) -> list[Source]:
        if self.by_hand:
            return []
        played = [*self._played(), *self._about_the_space()]
        silenced = {
            id
            for source in played
            for ignore in source.each(does.Ignore)
            if ignore.term == "text"
            for id in self.fighters
            if self.applies(source, ignore, id)
        }
        played = [source for source in played if source.fighter not in silenced]
        return [*played, *([] if self._changed_ground(played) else self._the_ground())]

    @cached_property
    def ground(self) -> Card:
        return self._changed_ground(self.sources) or ground_at(self.state, self.combat.space)

    def source(self, key: str) -> Source | None:
        return next((source for source in self.sources if source.key == key), None)

    def each(self, kind: type[A]) -> Iterator[tuple[Source, A]]:
        return ((source, each) for source in self.sources for each in source.each(kind))

    def on(self, id: str, kind: type[A], lead: int = 0) -> list[tuple[Source, A]]:
        """The abilities of a kind that apply to a creature now."""
        return [pair for pair in self.each(kind) if self.applies(*pair, id, lead)]

    def applies(self, source: Source, ability: Ability, id: str, lead: int = 0) -> bool:
        if not (self.matches(ability.to, source, id) if ability.to else id == source.fighter):
            return False
        if ability.vs and not self.matches(ability.vs, source, self.opponent(id)):
            return False
        return self.holds(ability.when, source, lead)

    def ignores(self, id: str, term: str) -> Source | None:
        found = (s for s, each in self.on(id, does.Ignore) if each.term == term and not each.cost)
        return next(found, None)

    def vitality(self, id: str) -> int:
        return 0 if self.ignores(id, "vitality") else self.card(id).vitality

    def terrain_bonus(self, id: str) -> int:
        bonuses = self.card(id).terrain_bonus.items()
        return sum(bonus for kind, bonus in bonuses if kind in self.ground.counts_as)

    def is_immune(self, id: str, harm: str | None) -> bool:
        return harm is not None and any(each.harm == harm for _, each in self.on(id, does.Immune))

    def shrugs_off(self, id: str, attacker: str | None) -> bool:
        """Immune to that very creature, whatever it fights with."""
        immunities = self.on(id, does.Immune)
        return any(each.by and self.matches(each.by, s, attacker) for s, each in immunities)

    def is_harmless(self, attacker: str, id: str) -> bool:
        harms: list[str] = [each.element for _, each in self.on(attacker, does.Attack)]
        harms += ["ranged"] * (self.fighters[attacker].role == "ranged")
        return self.shrugs_off(id, attacker) or any(self.is_immune(id, each) for each in harms)

    def matches(self, who: Who, source: Source, id: str | None) -> bool:
        """A Guardian fits only where its role is named."""
        if id is None or (self.fighters[id].role == "guardian" and "guardian" not in who.traits):
            return False
        if not self._fits(who, source, id):
            return False
        if "first" not in who.traits:
            return True
        return id == next((each for each in self.in_play if self._fits(who, source, each)), None)

    def all(self, who: Who, source: Source) -> list[str]:
        return [id for id in self.in_play if self.matches(who, source, id)]

    def holds(self, when: If, source: Source, lead: int = 0) -> bool:
        if when is ALWAYS:
            return True
        fate = self.fighters[source.fighter].fate if source.fighter else None
        return (
            (when.now is None or self._is_so(when.now, source))
            and (when.ground is None or when.ground in self.ground.counts_as)
            and when.itself in (None, fate)
            and (when.some is None or bool(self.all(when.some, source)))
            and (when.none is None or not self.all(when.none, source))
            and (when.least_lead is None or lead >= when.least_lead)
            and (when.most_lead is None or lead <= when.most_lead)
        )

    def amount(self, quantity: Quantity, source: Source, id: str | None = None) -> int:
        """`id` is the creature that gains it."""
        if isinstance(quantity, Per):
            return quantity.plus + self.amount(quantity.each, source) * self.count(
                quantity, source, id
            )
        if isinstance(quantity, Dice):
            return (self.fighters[source.fighter].dice or 0) if source.fighter else 0
        return quantity

    def count(self, per: Per, source: Source, id: str | None) -> int:
        ids = self.all(per.of, source) if per.of else [id] if id else []
        match per.counted:
            case "creatures":
                return len(ids)
            case "names":
                return len({self.card(each).name for each in ids})
            case "icons":
                return sum(len(self.card(each).bribes) for each in ids)
            case "item_commands":
                cards = (card_of(self.state.box, c.card) for c in self.combat.commands.values())
                return sum(card.kind == "creature_item" for card in cards)
            case "enemy_losses":
                enemies = (each for each in self.fighters.values() if each.player != source.player)
                return sum(each.fate in ("beaten", "destroyed") for each in enemies)
            case "swamps" | "own_swamps" | "own_shields_in_lands" | "own_shields_lost":
                return count_on_board(self.state, source.player, per.counted)
        return sum(self._count_about(each, per) for each in ids)

    def _count_about(self, id: str, per: Per) -> int:
        earlier = self.earlier_primaries(id)
        match per.counted:
            case "opponent_off_colour":
                return self.card(opponent).off_colour if (opponent := self.opponent(id)) else 0
            case "earlier_shots":
                shots = (each for each in self.shooters if self.place[each] < self.place[id])
                return sum(self.card(each).ranged or 0 for each in shots)
            case "previous_enemy_vitality":
                follows = earlier and self.fighters[id].role == "primary"
                met = self.fighters[earlier[-1]].attackers[:1] if follows else ()
                return sum(self.card(each).vitality for each in met)
        return len(earlier) + (per.counted == "match_up_number")

    def _fits(self, who: Who, source: Source, id: str) -> bool:
        return (
            self._is_on_side(who, source, id)
            and (not who.cards or self.fighters[id].card.removesuffix("_promo") in who.cards)
            and (who.up_to is None or self.card(id).vitality <= who.up_to)
            and all(any(self._has(t, source, id) for t in each) for each in who.families.values())
            and not (who.but and self._fits(who.but, source, id))
            and (not who.either or any(self._fits(each, source, id) for each in who.either))
        )

    def _is_on_side(self, who: Who, source: Source, id: str) -> bool:
        is_own, itself = self.fighters[id].player == source.player, source.fighter or source.joins
        match who.side:
            case "own" | "enemy":
                return is_own == (who.side == "own")
            case "opponent":
                return itself is not None and id == self.opponent(itself)
            case "ally" if source.fighter is None:
                return id == source.joins
            case "ally" | "facing":
                together = id != itself and {id, itself} <= {*self.combatants, *self.shooters}
                return together and is_own == (who.side == "ally")
        return True

    def _has(self, trait: Trait, source: Source, id: str) -> bool:
        fighter, card = self.fighters[id], self.card(id)
        match trait:
            case "first":
                return True
            case "other":
                return id != source.fighter
            case "later":
                return source.fighter is None or self.is_later(id, source.fighter)
            case "sheltered":
                return self.is_sheltered(id)
            case "fearless":
                return self.is_immune(id, "fear")
            case "fire_attack" | "fear_attack":
                return any(
                    trait == f"{each.element}_attack" for _, each in self.on(id, does.Attack)
                )
            case "destroyer":
                return any(each.fighter == id for each, _ in self.each(does.Destroys))
        marks = {
            "flying": card.flies,
            "channeled": bool(fighter.channelers),
            "green_bar": card.receives,
            "shooter": card.ranged is not None,
            "off_colour": card.off_colour > 0,
            "river_bonus": "rivers_and_lakes" in card.terrain_bonus,
        }
        printed = (card.colour, card.size, *card.classes, *card.bribes)
        return marks.get(trait, False) or trait in (*printed, fighter.role, fighter.fate)

    def _is_so(self, now: Circumstance, source: Source) -> bool:
        space = self.combat.space
        terrain, keeper = self.state.terrain.get(space), keeper_of(self.state, space)
        return {
            "attacking": source.player != self.defender,
            "defending": source.player == self.defender,
            "primary_round": self.bout is not None and self.bout.target is None,
            "on_a_land": space in LANDS,
            "on_bare_land": space in LANDS and terrain is None,
            "on_face_down": terrain is not None and terrain.card == "face_down",
            "on_enemy_stronghold": keeper == enemy_of(source.player),
            "in_front": space in LANDS and space[0] == (source.space or " ")[0],
        }.get(now, False)

    def _abilities(self, card: str, role: Role | None) -> tuple[Ability, ...]:
        abilities = text_of(self.state.box, card).abilities
        return tuple(each for each in abilities if not each.roles or role in each.roles)

    def _played(self) -> Iterator[Source]:
        for id, fighter in self.fighters.items():
            if fighter.role != "guardian" and (abilities := self._of_fighter(id)):
                yield Source(id, fighter.card, fighter.player, abilities, fighter=id)
        for seat, command in sorted(self.combat.commands.items()):
            if not (command.dispelled or self.commander(seat)):
                abilities = self._abilities(command.card, "command")
                space = self._space_of(command.card, seat)
                yield Source(self.command_key(seat), command.card, seat, abilities, space=space)
        for key, each in sorted(self.combat.played.items()):
            if not each.dispelled:
                abilities = self._abilities(each.card, None)
                yield Source(key, each.card, each.player, abilities, joins=each.fighter)

    def _of_fighter(self, id: str) -> tuple[Ability, ...]:
        """A command lasts though its creature falls. All else lasts while it is on the table."""
        fighter = self.fighters[id]
        abilities = self._abilities(fighter.card, fighter.role)
        if fighter.role == "unplayed":
            abilities = tuple(filter(_works_unplayed, abilities))
        command = self.combat.commands.get(fighter.player)
        commands = self.commander(fighter.player) == id and command and not command.dispelled
        return tuple(
            each
            for each in abilities
            if (commands if each.roles == does.COMMAND else self.is_on_table(id))
            or (isinstance(each, does.Immune) and not each.to and self.is_sidelined(id))
        )

    def _space_of(self, upgrade: str, seat: SeatId) -> Space | None:
        """Of two such Upgrades, the one in this combat's column."""
        attached = (s.space for s in lasting(self.state) if (s.card, s.player) == (upgrade, seat))
        return next((each for each in attached if each and each[0] == self.combat.space[0]), None)

    def _about_the_space(self) -> Iterator[Source]:
        for source in lasting(self.state):
            is_here = source.space in (None, self.combat.space)
            abilities = self._abilities(source.card, None)
            yield replace(source, abilities=tuple(a for a in abilities if is_here or _reaches(a)))
        for seat in SEATS:
            stack = self.state.players[seat].stacks.get(self.combat.space)
            if stack and stack.shield == "bearer" and stack.bearer:
                abilities = self._abilities(stack.bearer, None)
                yield Source(f"bearer_{seat}", stack.bearer, seat, abilities)

    def _the_ground(self) -> Iterator[Source]:
        if terrain := self.state.terrain.get(self.combat.space):
            yield Source("ground", terrain.card, terrain.owner, self._abilities(terrain.card, None))
        elif card := stronghold_at(self.state, self.combat.space):
            yield Source("ground", card, self.defender, self._abilities(card, None))

    def _changed_ground(self, sources: list[Source]) -> Card | None:
        """It stands in place of the Terrain, with the bans of the plain Terrain of its kind."""
        for source in sources:
            for each in source.each(does.CountsAs):
                if self.holds(each.when, source):
                    plain = (card for card in KNOWN.values() if card.counts_as == (each.ground,))
                    return next(plain)
        return None


def _works_unplayed(ability: Ability) -> bool:
    if isinstance(ability, does.Stones):
        return ability.on == "survives"
    return isinstance(ability, UNPLAYED) or (isinstance(ability, does.Immune) and not ability.to)


def _reaches(ability: Ability) -> bool:
    """Whether an Upgrade's ability names some other place than its own space."""
    by = ability.by if isinstance(ability, does.Modify) else None
    return ability.when.now == "in_front" or (by is not None and "inside" in by.traits)
