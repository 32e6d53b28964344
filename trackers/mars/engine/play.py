"""`MarsPlay`: one move in progress, with its changes to mats, triggers and deferred steps."""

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
from trackers.mars.engine.ask_other_player import for_player, with_chooser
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
# Returns the shortfalls that paying a cost would cause at this point of the move.
LateCost = Callable[["MarsPlay"], Iterable[Breach]]


class Stage(IntEnum):
    """The order of deferred steps, which follow all immediate gains.

    The rules let the player choose the order. This one allows every move that any order allows.
    """

    TILES = auto()
    AFTER_TILES = auto()
    ATTACKS = auto()
    FEES = auto()


class RatingHook(Perk):
    def steps_gained(self, play: "MarsPlay", steps: int) -> int:
        """How many of these TR steps the perk's owner, who is acting, really gains."""
        return steps


class ResourceSubstitute(Perk):
    def spend_substitute(
        self, play: "MarsPlay", resource: Resource, amount: int, reason: Reason
    ) -> int:
        """Spend something else for part of `amount`, and return the amount still due."""
        return amount


class WaitingArea(Perk):
    """Holds face-up cards that can be played later, 1 M€ cheaper for each resource on them."""

    # The `Player` field that maps each waiting card to its resources.
    field: ClassVar[str]

    def waiting(self, player: Player) -> Mapping[str, int]:
        cards: Mapping[str, int] = getattr(player, self.field)
        return cards


def waiting_cards(deck: Deck, player: Player) -> dict[str, str]:
    """Maps each of the player's waiting cards to the `Player` field that holds it."""
    perks = (perk for card in deck.cards_with(WaitingArea, player) for perk in card.perks)
    areas = (perk for perk in perks if isinstance(perk, WaitingArea))
    return {id: area.field for area in areas for id in area.waiting(player)}


@dataclass(frozen=True)
class PendingTile:
    """`debt` is the price of the space whose bonus gave this tile. This tile may help to pay it."""

    piece: Piece
    placement: PlacementRule
    cause: Cause
    debt: int = 0


class MarsPlay(PlayerPlay[MarsState, Player]):
    """`player` and `me` are the acting player: the `mover`, or the owner of the running effect."""

    def __init__(self, state: MarsState, move: Move, rulebook: "Rulebook") -> None:
        super().__init__(state, move)
        self.rulebook = rulebook
        self.deck = rulebook.deck
        self.mover = self.player
        self.for_nobody = False
        # True after the last pass, even while the phase is still "action".
        self.between_generations = rulebook.is_between_generations(state)
        # Perks that the mover has only for the card being played.
        self.temporary_perks: Sequence[Perk] = ()
        self.played_card: Card | None = None
        # For an action priced by a `Charge`: the move's payment, and what was really paid.
        self.offered_payment: Payment | None = None
        self.charged_payment: Payment | None = None
        # The player whose turn this move ended after one action.
        self.ended_turn_of: str | None = None
        # Fees due by player and reason, and the M€ that the default payment must leave for them.
        self.fees: dict[tuple[str, Reason], int] = {}
        self.reserved_megacredits = 0
        # Costs to pay after the tiles, and their shortfalls before any tile was placed.
        self.late_costs: list[LateCost] = []
        self.early_shortfalls: list[Breach] = []
        self.pending_tiles: list[PendingTile] = []
        self.placed_spaces: list[str] = []
        self._deferred: list[tuple[Stage, str, bool, Callable[[], object]]] = []

    @property
    def surface(self) -> Surface:
        return Surface(self.rulebook.spaces, self.state)

    @property
    def in_action_phase(self) -> bool:
        return self.state.phase == "action" and not self.between_generations

    def view(self, cause: Cause | None = None) -> View:
        """The view of the acting player, or of the player and card in `cause`."""
        player, card = (cause.player, cause.card) if cause else (self.player, "")
        acting = player == self.mover and not self.between_generations
        return View(self.state, self.rulebook, player, card, acting)

    def cause(self, reason: Reason) -> Cause:
        return Cause(self.player, reason, self.for_nobody)

    @contextmanager
    def acting(self, player: str, *, for_nobody: bool = False) -> Iterator[None]:
        """In this block `player` pays, chooses and earns. With `for_nobody`, they only choose."""
        before = self.player, self.for_nobody
        self.player, self.for_nobody = player, for_nobody
        try:
            yield
        finally:
            self.player, self.for_nobody = before

    def choose(self, ask: Ask[C]) -> C | None:
        if self.player == self.mover and not any(vars(c).get("by") for c in self.move.choices):
            return super().choose(ask)
        choice = super().choose(for_player(ask, self.player, self.mover))
        return None if choice is None else with_chooser(choice, None)

    def replace_choice(self, choice: Choice, at: int = -1) -> None:
        signed = choice if self.player == self.mover else with_chooser(choice, self.player)
        super().replace_choice(signed, at)

    def victims(self) -> list[str]:
        """The players that an attack may target, with the attacker last."""
        opponents = [NEUTRAL] if self.state.solo else self.state.opponents(self.player)
        return [*opponents, self.player]

    def perks(self, kind: type[P], player: str | None = None) -> list[P]:
        """The perks from the player's cards, their `next_card_bonus` and the table."""
        player = player or self.player
        owner = self.state.players[player]
        perks = [perk for card in self.deck.cards_with(kind, owner) for perk in card.perks]
        if owner.next_card_bonus and (bonus := self.deck.printed[owner.next_card_bonus].next_card):
            perks.append(bonus)
        if player == self.mover:
            perks += self.temporary_perks
        perks += [perk for perks_of in self.rulebook.table_perks for _, perk in perks_of(self)]
        return [perk for perk in perks if isinstance(perk, kind)] if perks else []

    def apply_effects(self, effects: Iterable[Effect], cause: Cause) -> None:
        if cause.player != self.player or cause.for_nobody != self.for_nobody:
            with self.acting(cause.player, for_nobody=cause.for_nobody):
                self.apply_effects(effects, cause)
            return
        for effect in effects:
            effect.apply(self, cause)

    def announce(self, game_event: GameEvent, by: str | None = None) -> None:
        """Fire every trigger that watches this event. `by` defaults to the acting player."""
        by = by or (None if self.for_nobody else self.player)
        if self.deck.ids_with(type(game_event)):
            watchers = [
                (seat, card)
                for seat, owner in self.state.players.items()
                for card in self.deck.cards_with(type(game_event), owner)
            ]
            watchers.sort(key=lambda pair: pair[1].id not in self.deck.ids_firing_first)
            for seat, card in watchers:
                self.fire(seat, card.perks, Reason("effect", card.id), game_event, by)
        for table_perks in self.rulebook.table_perks:
            for reason, perk in table_perks(self):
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
                cause = Cause(owner, reason, game_event=game_event, triggered_by=by)
                self.apply_effects(perk.effects, cause)

    def defer(self, stage: Stage, step: Callable[[], object]) -> None:
        """Run `step` later, as the player who is acting now."""
        self._deferred.append((stage, self.player, self.for_nobody, step))

    def finish_steps(self) -> None:
        while self._deferred:
            earliest = min(self._deferred, key=lambda item: item[0])
            self._deferred.remove(earliest)
            _, player, for_nobody, step = earliest
            with self.acting(player, for_nobody=for_nobody):
                step()

    def simulate_effects(self, effects: Iterable[Effect], cause: Cause) -> "MarsPlay":
        return self.simulate(lambda trial: trial.apply_effects(effects, cause))

    def simulate(self, steps: Callable[["MarsPlay"], object]) -> "MarsPlay":
        """Run `steps` on a copy of this play, guessing any choices, and return the copy."""
        trial = MarsPlay(self.state, Move(type=self.move.type, player=self.mover), self.rulebook)
        trial.player, trial.for_nobody = self.player, self.for_nobody
        trial.between_generations = self.between_generations
        trial.played_card, trial.guessing = self.played_card, True
        steps(trial)
        trial.finish_steps()
        return trial

    def spend(self, resource: Resource, amount: int, reason: Reason) -> None:
        """Pay a cost in this resource, as the acting player."""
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
        """Maps each of the acting player's waiting cards to the state key of its resources."""
        waiting = waiting_cards(self.deck, self.me)
        return {id: self.own(f"{field}.{id}") for id, field in waiting.items()}

    def draw(self, player: str, count: int, reason: Reason) -> None:
        """A negative count takes cards from the hand."""
        key, in_hand = f"players.{player}.hand", self.state.players[player].hand
        if in_hand < -count:
            self.report(breach(Rule.NOT_IN_HAND, Fix(key, -count), needs=-count, has=in_hand))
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
        current = self.state.players[player].stock[resource]
        if current < amount:
            fix = Fix(f"players.{player}.stock.{resource}", amount)
            facts = {"player": player, "resource": resource, "needs": amount, "has": current}
            yield breach(Rule.NOT_ENOUGH, fix, **facts)

    def production_shortfall(self, player: str, resource: Resource, steps: int) -> Iterator[Breach]:
        key = f"players.{player}.production.{resource}"
        needs = range_of(self.state, key).least + steps
        current = self.state.players[player].production[resource]
        if current < needs:
            facts = {"player": player, "resource": resource, "needs": needs, "has": current}
            yield breach(Rule.PRODUCTION_TOO_LOW, Fix(key, needs), **facts)

    def card_shortfall(self, player: str, card: str, amount: int) -> Iterator[Breach]:
        current = self.state.players[player].resources_on(card)
        if current < amount:
            fix = Fix(f"players.{player}.cards.{card}.resources", amount)
            yield breach(Rule.NOT_ENOUGH_ON_CARD, fix, card=card, needs=amount, has=current)
