"""A move of Mars being worked out: the operations on a player's mat, and the order of steps."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import IntEnum, auto
from typing import TYPE_CHECKING, TypeVar

from trackers.core.mover import MoversPlay
from trackers.core.moves import Move
from trackers.core.state import Reason, range_of
from trackers.core.verdict import Breach, Fix, breach
from trackers.mars.engine.card import Card, Cause, Effect, Happening, Perk, Trigger
from trackers.mars.model.breaches import Rule
from trackers.mars.model.state import MarsState, Player
from trackers.mars.model.vocabulary import NEUTRAL, Resource
from trackers.mars.parts.measures import View

if TYPE_CHECKING:
    from trackers.mars.engine.box import Rulebook
    from trackers.mars.engine.planet import OwedTile

P = TypeVar("P", bound=Perk)


class Stage(IntEnum):
    """The player orders a card's steps. Gains first, then these, allows all that any does."""

    TILES = auto()
    AFTER_TILES = auto()
    ATTACKS = auto()


class MarsPlay(MoversPlay[MarsState, Player]):
    def __init__(self, state: MarsState, move: Move, rulebook: "Rulebook") -> None:
        super().__init__(state, move)
        self.rulebook = rulebook
        self.deck = rulebook.deck
        # Perks that the mover has only for the card in hand.
        self.lent: Sequence[Perk] = ()
        self.played: Card | None = None
        # The player whose turn this move ended after one action.
        self.cut_short: str | None = None
        self.owed: list[OwedTile] = []
        self.placed: list[str] = []
        self._agenda: list[tuple[Stage, Callable[[], None]]] = []

    def view(self, cause: Cause | None = None) -> View:
        """For the mover, or for the card behind an effect."""
        player, card = (cause.player, cause.card) if cause else (self.player, "")
        return View(self.state, self.deck, player, card, acting=True)

    def victims(self) -> list[str]:
        """Whom an attack could hit, the attacker last."""
        opponents = [NEUTRAL] if self.state.solo else self.state.seats_from(self.player)[1:]
        return [*opponents, self.player]

    def perks(self, kind: type[P], player: str | None = None) -> Iterator[P]:
        owner = self.state.players[player or self.player]
        for card in self.deck.cards_with(kind, owner):
            for perk in card.perks:
                if isinstance(perk, kind):
                    yield perk
        if owner.next_card_bonus:
            bonus = self.deck.printed[owner.next_card_bonus].next_card
            if isinstance(bonus, kind):
                yield bonus
        if self.lent and owner is self.me:
            yield from (perk for perk in self.lent if isinstance(perk, kind))

    def carry_out(self, effects: Iterable[Effect], cause: Cause) -> None:
        for effect in effects:
            effect.apply(self, cause)

    def announce(self, happening: Happening) -> None:
        """Fire every trigger on the table that this sets off."""
        for seat, owner in self.state.players.items():
            for card in self.deck.cards_with(Trigger, owner):
                self.fire(seat, card, happening)

    def fire(self, owner: str, card: Card, happening: Happening) -> None:
        for perk in card.perks:
            if isinstance(perk, Trigger) and (perk.anyone or owner == self.player):
                for _ in range(perk.times(happening)):
                    self.carry_out(perk.effects, Cause(owner, Reason("effect", card.id)))

    def defer(self, stage: Stage, step: Callable[[], None]) -> None:
        self._agenda.append((stage, step))

    def finish_steps(self) -> None:
        while self._agenda:
            earliest = min(self._agenda, key=lambda item: item[0])
            self._agenda.remove(earliest)
            earliest[1]()

    def trial(self, effects: Iterable[Effect], cause: Cause) -> "MarsPlay":
        """What these effects would do, without doing it."""
        return self.rehearse(lambda trial: trial.carry_out(effects, cause))

    def rehearse(self, steps: Callable[["MarsPlay"], object]) -> "MarsPlay":
        """Take these steps on a copy of the table, guessing at any choices."""
        move = Move(type=self.move.type, player=self.player)
        trial = MarsPlay(self.state, move, self.rulebook)
        trial.played, trial.guessing = self.played, True
        steps(trial)
        trial.finish_steps()
        return trial

    def gain(self, player: str, resource: Resource, amount: int, why: Reason) -> None:
        if amount < 0:
            self.report(*self.lacks(player, resource, -amount))
        self.shift(f"players.{player}.stock.{resource}", amount, why)

    def produce(self, player: str, resource: Resource, steps: int, why: Reason) -> None:
        self.report(*self.lacks_production(player, resource, -steps))
        self.shift(f"players.{player}.production.{resource}", steps, why)

    def add_to_card(self, player: str, card: str, amount: int, why: Reason) -> None:
        self.report(*self.lacks_on_card(player, card, -amount))
        self.shift(f"players.{player}.cards.{card}.resources", amount, why)

    def draw(self, player: str, count: int, why: Reason) -> None:
        """A negative count takes cards from the hand."""
        key, held = f"players.{player}.hand", self.state.players[player].hand
        if held < -count:
            self.report(breach(Rule.NOT_IN_HAND, Fix(key, -count), needs=-count, has=held))
        self.shift(key, count, why)

    def raise_rating(self, player: str, steps: int, why: Reason) -> None:
        self.shift(f"players.{player}.terraform_rating", steps, why)
        if steps > 0:
            self.set(f"players.{player}.rating_raised", True, why)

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
        held = self.state.players[player].cards[card].resources
        if held < amount:
            fix = Fix(f"players.{player}.cards.{card}.resources", amount)
            yield breach(Rule.NOT_ENOUGH_ON_CARD, fix, card=card, needs=amount, has=held)
