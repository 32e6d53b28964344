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
from trackers.mars.engine.ask_other_player import AskPlayer, AskPlayerForPlace, with_chooser
from trackers.mars.engine.cards.card import Card, Cause, Effect, GameEvent, Perk, Trigger
from trackers.mars.engine.cards.deck import Deck
from trackers.mars.engine.cards.game_events import AddedToCard, ProductionRaised, RatingRaised
from trackers.mars.engine.cards.measure import View
from trackers.mars.engine.placement import PlacementRule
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


class ResourceSubstitute(Perk):
    def spend_substitute(
        self, play: "MarsPlay", resource: Resource, amount: int, reason: Reason
    ) -> int:
        """Spend something else in place of part of this."""
        return amount


class WaitingArea(Perk):
    """Cards wait on it face up, and are played from there 1 M€ cheaper for each resource."""

    # The player's field that gives the resources on each waiting card.
    field: ClassVar[str]

    def waiting(self, player: Player) -> Mapping[str, int]:
        cards: Mapping[str, int] = getattr(player, self.field)
        return cards


def waiting_cards(deck: Deck, player: Player) -> dict[str, str]:
    """The cards that wait on a player's shelves, each with the field that has its resources."""
    perks = (perk for card in deck.cards_with(WaitingArea, player) for perk in card.perks)
    return {id: s.field for s in perks if isinstance(s, WaitingArea) for id in s.waiting(player)}


@dataclass(frozen=True)
class PendingTile:
    """`debt` is the price of the space that gave this tile, which this tile may help to pay."""

    piece: Piece
    site: PlacementRule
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
        self.temporary_perks: Sequence[Perk] = ()
        self.played_card: Card | None = None
        # For an action that leaves its price to a Charge: what the move gave, and what was paid.
        self.offered_payment: Payment | None = None
        self.charged_payment: Payment | None = None
        # The player whose turn this move ended after one action.
        self.ended_turn_of: str | None = None
        # What each player owes for each reason, and the money that a default payment leaves for it.
        self.fees: dict[tuple[str, Reason], int] = {}
        self.reserved_megacredits = 0
        # Costs that wait for the tiles to cover them, and what was lacking before any tile.
        self.late_costs: list[LateCost] = []
        self.early_shortfalls: list[Breach] = []
        self.pending_tiles: list[PendingTile] = []
        self.placed_spaces: list[str] = []
        self._deferred: list[tuple[Stage, str, bool, Callable[[], None]]] = []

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

    def cause(self, reason: Reason) -> Cause:
        return Cause(self.player, reason, self.for_nobody)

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
        theirs = AskPlayerForPlace if ask.places_piece else AskPlayer
        choice = super().choose(theirs(ask, self.player, self.mover))
        return None if choice is None else with_chooser(choice, None)

    def replace_choice(self, choice: Choice, at: int = -1) -> None:
        super().replace_choice(
            choice if self.player == self.mover else with_chooser(choice, self.player), at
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
            perks += self.temporary_perks
        perks += [perk for in_force in self.rulebook.table_perks for _, perk in in_force(self)]
        return [perk for perk in perks if isinstance(perk, kind)] if perks else []

    def apply_effects(self, effects: Iterable[Effect], cause: Cause) -> None:
        if cause.player != self.player or cause.for_nobody != self.for_nobody:
            with self.acting(cause.player, for_nobody=cause.for_nobody):
                self.apply_effects(effects, cause)
            return
        for effect in effects:
            effect.apply(self, cause)

    def announce(self, game_event: GameEvent, by: str | None = None) -> None:
        """Fire every trigger on the table that this sets off. By default it is by whoever acts."""
        by = by or (None if self.for_nobody else self.player)
        if self.deck.ids_with(type(game_event)):
            watching = [
                (seat, card)
                for seat, owner in self.state.players.items()
                for card in self.deck.cards_with(type(game_event), owner)
            ]
            watching.sort(key=lambda each: each[1].id not in self.deck.ids_firing_first)
            for seat, card in watching:
                self.fire(seat, card.perks, Reason("effect", card.id), game_event, by)
        for in_force in self.rulebook.table_perks:
            for reason, perk in in_force(self):
                if isinstance(perk, Trigger) and type(game_event) in perk.watches:
                    for seat in self.state.players:
                        self.fire(seat, [perk], reason, game_event, by)

    def fire(
        self,
        owner: str,
        perks: Iterable[Perk],
        reason: Reason,
        game_event: GameEvent,
        by: str | None,
    ) -> None:
        for perk in perks:
            if not (isinstance(perk, Trigger) and type(game_event) in perk.watches):
                continue
            for _ in range(perk.fire_count(game_event) if perk.anyone or owner == by else 0):
                self.apply_effects(
                    perk.effects, Cause(owner, reason, game_event=game_event, triggered_by=by)
                )

    def defer(self, stage: Stage, step: Callable[[], None]) -> None:
        """It will be taken by whoever acts now."""
        self._deferred.append((stage, self.player, self.for_nobody, step))

    def finish_steps(self) -> None:
        while self._deferred:
            earliest = min(self._deferred, key=lambda item: item[0])
            self._deferred.remove(earliest)
            _, player, for_nobody, step = earliest
            with self.acting(player, for_nobody=for_nobody):
                step()

    def simulate_effects(self, effects: Iterable[Effect], cause: Cause) -> "MarsPlay":
        """What these effects would do, without doing it."""
        return self.simulate(lambda trial: trial.apply_effects(effects, cause))

    def simulate(self, steps: Callable[["MarsPlay"], object]) -> "MarsPlay":
        """Take these steps on a copy of the table, guessing at any choices."""
        trial = MarsPlay(self.state, Move(type=self.move.type, player=self.mover), self.rulebook)
        trial.player, trial.for_nobody = self.player, self.for_nobody
        trial.between_generations = self.between_generations
        trial.played_card, trial.guessing = self.played_card, True
        steps(trial)
        trial.finish_steps()
        return trial

    def spend(self, resource: Resource, amount: int, reason: Reason) -> None:
        """A cost in kind, for whoever acts."""
        for perk in self.perks(ResourceSubstitute):
            amount = perk.spend_substitute(self, resource, amount, reason)
        self.gain(self.player, resource, -amount, reason)

    def gain(self, player: str, resource: Resource, amount: int, reason: Reason) -> None:
        if amount < 0:
            self.report(*self.stock_shortfall(player, resource, -amount))
        self.shift(f"players.{player}.stock.{resource}", amount, reason)

    def produce(self, player: str, resource: Resource, steps: int, reason: Reason) -> None:
        self.report(*self.production_shortfall(player, resource, -steps))
        self.shift(f"players.{player}.production.{resource}", steps, reason)
        if steps > 0:
            self.announce(ProductionRaised(resource, steps), player)

    def add_to_card(self, player: str, card: str, amount: int, reason: Reason) -> None:
        self.report(*self.card_shortfall(player, card, -amount))
        self.shift(f"players.{player}.cards.{card}.resources", amount, reason)
        if amount > 0 and (holder := self.deck.find_owned(self.state.players[player], card)):
            self.announce(AddedToCard(holder, amount), player)

    def waiting_card_keys(self) -> dict[str, str]:
        """The cards that wait on a shelf of whoever acts, each with the key of its resources."""
        return {
            id: self.own(f"{field}.{id}") for id, field in waiting_cards(self.deck, self.me).items()
        }

    def draw(self, player: str, count: int, reason: Reason) -> None:
        """A negative count takes cards from the hand."""
        key, held = f"players.{player}.hand", self.state.players[player].hand
        if held < -count:
            self.report(breach(Rule.NOT_IN_HAND, Fix(key, -count), needs=-count, has=held))
        self.shift(key, count, reason)

    def raise_rating(self, player: str, steps: int, reason: Reason) -> None:
        for hook in self.perks(RatingHook, player) if steps > 0 else ():
            with self.acting(player):
                steps = hook.steps_gained(self, steps)
        self.shift(f"players.{player}.terraform_rating", steps, reason)
        if steps > 0:
            self.set(f"players.{player}.rating_raised", True, reason)
            self.announce(RatingRaised(steps), player)

    def stock_shortfall(self, player: str, resource: str, amount: int) -> Iterator[Breach]:
        held = self.state.players[player].stock[resource]
        if held < amount:
            fix = Fix(f"players.{player}.stock.{resource}", amount)
            yield breach(
                Rule.NOT_ENOUGH, fix, player=player, resource=resource, needs=amount, has=held
            )

    def production_shortfall(self, player: str, resource: Resource, steps: int) -> Iterator[Breach]:
        key = f"players.{player}.production.{resource}"
        needs = range_of(self.state, key).least + steps
        held = self.state.players[player].production[resource]
        if held < needs:
            facts = {"player": player, "resource": resource, "needs": needs, "has": held}
            yield breach(Rule.PRODUCTION_TOO_LOW, Fix(key, needs), **facts)

    def card_shortfall(self, player: str, card: str, amount: int) -> Iterator[Breach]:
        held = self.state.players[player].resources_on(card)
        if held < amount:
            fix = Fix(f"players.{player}.cards.{card}.resources", amount)
            yield breach(Rule.NOT_ENOUGH_ON_CARD, fix, card=card, needs=amount, has=held)
