"""A move of Mars being worked out: the operations on a player's mat, and the order of steps."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import TYPE_CHECKING, ClassVar, TypeVar

from trackers.core.model.moves import Choice, Move
from trackers.core.model.state import Reason, range_of
from trackers.core.model.verdict import Breach, Fix, breach
from trackers.core.rules.ask import Ask, C
from trackers.core.rules.player_play import PlayerPlay
from trackers.mars.engine.asking import AskOf, AskPlaceOf, signed_by
from trackers.mars.engine.cards.card import Card, Cause, Effect, Happening, Perk, Trigger
from trackers.mars.engine.cards.deck import Deck
from trackers.mars.engine.cards.happenings import AddedToCard, ProductionRaised, RatingRaised
from trackers.mars.engine.cards.measure import View
from trackers.mars.engine.placement import Site
from trackers.mars.model.breaches import Rule
from trackers.mars.model.choices import Payment
from trackers.mars.model.state import MarsState, Player
from trackers.mars.model.surface import Surface
from trackers.mars.model.vocabulary import NEUTRAL, Piece, Resource

if TYPE_CHECKING:
    from trackers.mars.engine.rulebook.rulebook import Rulebook

P = TypeVar("P", bound=Perk)
# What a player would lack for a cost, if it were paid at this point of a move.
LateCost = Callable[["MarsPlay"], Iterable[Breach]]


class Stage(IntEnum):
    """The player orders a card's steps. Gains first, then these, allows all that any does."""

    TILES = auto()
    AFTER_TILES = auto()
    ATTACKS = auto()
    FEES = auto()


class RatingHook(Perk):
    def steps_gained(self, play: "MarsPlay", steps: int) -> int:
        """How much of this TR its owner, who is acting, really gains."""
        return steps


class StandIn(Perk):
    def left_to_spend(self, play: "MarsPlay", resource: Resource, amount: int, why: Reason) -> int:
        """Spend something else in place of part of this."""
        return amount


class Shelf(Perk):
    """Cards wait on it face up, and are played from there 1 M€ cheaper for each resource."""

    # The player's field that gives the resources on each waiting card.
    field: ClassVar[str]

    def waiting(self, player: Player) -> Mapping[str, int]:
        cards: Mapping[str, int] = getattr(player, self.field)
        return cards


def shelved(deck: Deck, player: Player) -> dict[str, str]:
    """The cards that wait on a player's shelves, each with the field that has its resources."""
    perks = (perk for card in deck.cards_with(Shelf, player) for perk in card.perks)
    return {id: s.field for s in perks if isinstance(s, Shelf) for id in s.waiting(player)}


@dataclass(frozen=True)
class OwedTile:
    """`debt` is the price of the space that gave this tile, which this tile may help to pay."""

    piece: Piece
    site: Site
    cause: Cause
    debt: int = 0


class MarsPlay(PlayerPlay[MarsState, Player]):
    """`player`, and so `me`, is whoever acts just now: the `mover`, or the owner of an effect."""

    def __init__(self, state: MarsState, move: Move, rulebook: "Rulebook") -> None:
        super().__init__(state, move)
        self.rulebook = rulebook
        self.deck = rulebook.deck
        self.mover = self.player
        self.for_nobody = False
        # From the last pass on, though the phase still reads "action" until somebody is awaited.
        self.between_generations = rulebook.is_between_generations(state)
        # Perks that the mover has only for the card in hand.
        self.lent: Sequence[Perk] = ()
        self.played: Card | None = None
        # For an action that leaves its price to a Charge: what the move gave, and what was paid.
        self.tendered: Payment | None = None
        self.charged: Payment | None = None
        # The player whose turn this move ended after one action.
        self.cut_short: str | None = None
        # What each player owes for each reason, and the money that a default payment leaves for it.
        self.fees: dict[tuple[str, Reason], int] = {}
        self.spared = 0
        # Costs that wait for the tiles to cover them, and what was lacking before any tile.
        self.late_costs: list[LateCost] = []
        self.early_shortfalls: list[Breach] = []
        self.owed: list[OwedTile] = []
        self.placed: list[str] = []
        self._agenda: list[tuple[Stage, str, bool, Callable[[], None]]] = []

    @property
    def surface(self) -> Surface:
        return Surface(self.rulebook.spaces, self.state)

    @property
    def in_action_phase(self) -> bool:
        return self.state.phase == "action" and not self.between_generations

    def view(self, cause: Cause | None = None) -> View:
        """For whoever acts, or for the card behind an effect."""
        player, card = (cause.player, cause.card) if cause else (self.player, "")
        acting = player == self.mover and not self.between_generations
        return View(self.state, self.rulebook, player, card, acting)

    def cause(self, why: Reason) -> Cause:
        return Cause(self.player, why, self.for_nobody)

    @contextmanager
    def acting(self, player: str, *, for_nobody: bool = False) -> Iterator[None]:
        """Within this, that player pays, chooses and earns. For nobody, they only choose."""
        before = self.player, self.for_nobody
        self.player, self.for_nobody = player, for_nobody
        try:
            yield
        finally:
            self.player, self.for_nobody = before

    def choose(self, ask: Ask[C]) -> C | None:
        if self.player == self.mover and not any(vars(c).get("by") for c in self.move.choices):
            return super().choose(ask)
        theirs = AskPlaceOf if ask.places_piece else AskOf
        choice = super().choose(theirs(ask, self.player, self.mover))
        return None if choice is None else signed_by(choice, None)

    def replace_choice(self, choice: Choice, at: int = -1) -> None:
        super().replace_choice(
            choice if self.player == self.mover else signed_by(choice, self.player), at
        )

    def victims(self) -> list[str]:
        """Whom an attack could hit, the attacker last."""
        opponents = [NEUTRAL] if self.state.solo else self.state.seats_from(self.player)[1:]
        return [*opponents, self.player]

    def perks(self, kind: type[P], player: str | None = None) -> list[P]:
        """From a player's cards, from their last event, and from the table."""
        player = player or self.player
        owner = self.state.players[player]
        perks = [perk for card in self.deck.cards_with(kind, owner) for perk in card.perks]
        if owner.next_card_bonus and (bonus := self.deck.printed[owner.next_card_bonus].next_card):
            perks.append(bonus)
        if player == self.mover:
            perks += self.lent
        perks += [perk for in_force in self.rulebook.table_perks for _, perk in in_force(self)]
        return [perk for perk in perks if isinstance(perk, kind)] if perks else []

    def carry_out(self, effects: Iterable[Effect], cause: Cause) -> None:
        if cause.player != self.player or cause.for_nobody != self.for_nobody:
            with self.acting(cause.player, for_nobody=cause.for_nobody):
                self.carry_out(effects, cause)
            return
        for effect in effects:
            effect.apply(self, cause)

    def announce(self, happening: Happening, by: str | None = None) -> None:
        """Fire every trigger on the table that this sets off. By default it is by whoever acts."""
        by = by or (None if self.for_nobody else self.player)
        if self.deck.having(type(happening)):
            watching = [
                (seat, card)
                for seat, owner in self.state.players.items()
                for card in self.deck.cards_with(type(happening), owner)
            ]
            watching.sort(key=lambda each: each[1].id not in self.deck.firing_first)
            for seat, card in watching:
                self.fire(seat, card.perks, Reason("effect", card.id), happening, by)
        for in_force in self.rulebook.table_perks:
            for why, perk in in_force(self):
                if isinstance(perk, Trigger) and type(happening) in perk.watches:
                    for seat in self.state.players:
                        self.fire(seat, [perk], why, happening, by)

    def fire(
        self, owner: str, perks: Iterable[Perk], why: Reason, happening: Happening, by: str | None
    ) -> None:
        for perk in perks:
            if not (isinstance(perk, Trigger) and type(happening) in perk.watches):
                continue
            for _ in range(perk.times(happening) if perk.anyone or owner == by else 0):
                self.carry_out(perk.effects, Cause(owner, why, happening=happening, set_off_by=by))

    def defer(self, stage: Stage, step: Callable[[], None]) -> None:
        """It will be taken by whoever acts now."""
        self._agenda.append((stage, self.player, self.for_nobody, step))

    def finish_steps(self) -> None:
        while self._agenda:
            earliest = min(self._agenda, key=lambda item: item[0])
            self._agenda.remove(earliest)
            _, player, for_nobody, step = earliest
            with self.acting(player, for_nobody=for_nobody):
                step()

    def trial(self, effects: Iterable[Effect], cause: Cause) -> "MarsPlay":
        """What these effects would do, without doing it."""
        return self.rehearse(lambda trial: trial.carry_out(effects, cause))

    def rehearse(self, steps: Callable[["MarsPlay"], object]) -> "MarsPlay":
        """Take these steps on a copy of the table, guessing at any choices."""
        trial = MarsPlay(self.state, Move(type=self.move.type, player=self.mover), self.rulebook)
        trial.player, trial.for_nobody = self.player, self.for_nobody
        trial.between_generations = self.between_generations
        trial.played, trial.guessing = self.played, True
        steps(trial)
        trial.finish_steps()
        return trial

    def spend(self, resource: Resource, amount: int, why: Reason) -> None:
        """A cost in kind, for whoever acts."""
        for perk in self.perks(StandIn):
            amount = perk.left_to_spend(self, resource, amount, why)
        self.gain(self.player, resource, -amount, why)

    def gain(self, player: str, resource: Resource, amount: int, why: Reason) -> None:
        if amount < 0:
            self.report(*self.lacks(player, resource, -amount))
        self.shift(f"players.{player}.stock.{resource}", amount, why)

    def produce(self, player: str, resource: Resource, steps: int, why: Reason) -> None:
        self.report(*self.lacks_production(player, resource, -steps))
        self.shift(f"players.{player}.production.{resource}", steps, why)
        if steps > 0:
            self.announce(ProductionRaised(resource, steps), player)

    def add_to_card(self, player: str, card: str, amount: int, why: Reason) -> None:
        self.report(*self.lacks_on_card(player, card, -amount))
        self.shift(f"players.{player}.cards.{card}.resources", amount, why)
        if amount > 0 and (holder := self.deck.owned(self.state.players[player], card)):
            self.announce(AddedToCard(holder, amount), player)

    def waiting(self) -> dict[str, str]:
        """The cards that wait on a shelf of whoever acts, each with the key of its resources."""
        return {id: self.own(f"{field}.{id}") for id, field in shelved(self.deck, self.me).items()}

    def draw(self, player: str, count: int, why: Reason) -> None:
        """A negative count takes cards from the hand."""
        key, held = f"players.{player}.hand", self.state.players[player].hand
        if held < -count:
            self.report(breach(Rule.NOT_IN_HAND, Fix(key, -count), needs=-count, has=held))
        self.shift(key, count, why)

    def raise_rating(self, player: str, steps: int, why: Reason) -> None:
        for hook in self.perks(RatingHook, player) if steps > 0 else ():
            with self.acting(player):
                steps = hook.steps_gained(self, steps)
        self.shift(f"players.{player}.terraform_rating", steps, why)
        if steps > 0:
            self.set(f"players.{player}.rating_raised", True, why)
            self.announce(RatingRaised(steps), player)

    def lacks(self, player: str, resource: str, amount: int) -> Iterator[Breach]:
        held = self.state.players[player].stock[resource]
        if held < amount:
            fix = Fix(f"players.{player}.stock.{resource}", amount)
            yield breach(
                Rule.NOT_ENOUGH, fix, player=player, resource=resource, needs=amount, has=held
            )

    def lacks_production(self, player: str, resource: Resource, steps: int) -> Iterator[Breach]:
        key = f"players.{player}.production.{resource}"
        needs = range_of(self.state, key).least + steps
        held = self.state.players[player].production[resource]
        if held < needs:
            facts = {"player": player, "resource": resource, "needs": needs, "has": held}
            yield breach(Rule.PRODUCTION_TOO_LOW, Fix(key, needs), **facts)

    def lacks_on_card(self, player: str, card: str, amount: int) -> Iterator[Breach]:
        held = self.state.players[player].resources_on(card)
        if held < amount:
            fix = Fix(f"players.{player}.cards.{card}.resources", amount)
            yield breach(Rule.NOT_ENOUGH_ON_CARD, fix, card=card, needs=amount, has=held)
