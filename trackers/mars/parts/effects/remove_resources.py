"""Removing and stealing resources, from one player or one card."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal, TypedDict, Unpack, cast

from trackers.core.model.moves import Choice
from trackers.core.model.verdict import Breach, Phrase, Span, breach, impossible
from trackers.core.rules.ask import Ask
from trackers.mars.engine.cards.card import Cause, Effect
from trackers.mars.engine.cards.game_events import Attacked
from trackers.mars.engine.play import MarsPlay, Stage
from trackers.mars.model.breaches import Rule
from trackers.mars.model.choices import RemovalChoice, SkipChoice, TakeChoice, TheftChoice
from trackers.mars.model.phrases import join_phrases, make_phrase
from trackers.mars.model.vocabulary import NEUTRAL, RESOURCES, AnyResource, Resource
from trackers.mars.parts.perks import ProtectFromOpponents, ProtectResourcesHere


class Limits(TypedDict, total=False):
    megacredits: int
    steel: int
    titanium: int
    plants: int
    animals: int
    microbes: int


class RemoveAny(Effect):
    """Remove up to the limit of one of these resources, or nothing."""

    kind: ClassVar[Literal["remove", "steal"]] = "remove"
    choice_type: ClassVar[type[TakeChoice]] = RemovalChoice
    optional: ClassVar[bool] = True

    def __init__(self, **limits: Unpack[Limits]) -> None:
        self.limits = cast(dict[AnyResource, int], limits)

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        play.defer(Stage.ATTACKS, lambda: self.take(play, cause))

    def take(self, play: MarsPlay, cause: Cause) -> None:
        choice = play.choose(AskRemoval(play, self))
        if not isinstance(choice, TakeChoice):
            return
        taken = min(choice.amount, held(play, choice))
        if choice.player != NEUTRAL and choice.card:
            play.add_to_card(choice.player, choice.card, -choice.amount, cause.reason)
        elif choice.player != NEUTRAL:
            play.gain(choice.player, cast(Resource, choice.resource), -choice.amount, cause.reason)
        if self.kind == "steal":
            play.gain(cause.player, cast(Resource, choice.resource), taken, cause.reason)
        if taken and choice.player != cause.player:
            play.announce(Attacked(choice.player, choice.resource, taken))

    def victim_faults(self, play: MarsPlay, victim: str) -> Iterator[Breach]:
        """The breaches of targeting this player."""
        yield from ()

    def describe(self) -> Phrase:
        limits = [
            make_phrase("pile", amount=most, resource=resource)
            for resource, most in self.limits.items()
        ]
        return self.phrase(limits=join_phrases(limits))


class Steal(RemoveAny):
    kind = "steal"
    choice_type = TheftChoice

    def victim_faults(self, play: MarsPlay, victim: str) -> Iterator[Breach]:
        if victim == play.player:
            yield breach(Rule.NOT_AN_OPPONENT)


class RemoveFromNeighbour(RemoveAny):
    """From the owner of a tile next to the one just placed."""

    def victim_faults(self, play: MarsPlay, victim: str) -> Iterator[Breach]:
        owners = {tile.owner for at in play.placed_spaces for tile in play.surface.tiles_around(at)}
        if victim not in owners:
            yield breach(Rule.NOT_A_NEIGHBOUR, player=victim)


class TakeFromAnyCard(RemoveAny):
    """An action's cost, so it is mandatory and paid first."""

    optional = False

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        self.take(play, cause)


def held(play: MarsPlay, choice: TakeChoice) -> int:
    if choice.player == NEUTRAL:
        return choice.amount
    victim = play.state.players[choice.player]
    return victim.resources_on(choice.card) if choice.card else victim.stock[choice.resource]


@dataclass(frozen=True)
class AskRemoval(Ask[TakeChoice | SkipChoice]):
    play: MarsPlay
    effect: RemoveAny

    def prompt(self) -> Phrase:
        return Phrase(self.effect.kind)

    def fits(self, choice: Choice) -> bool:
        return self.effect.kind == (
            choice.effect if isinstance(choice, SkipChoice) else choice.kind
        )

    def candidates(self) -> Iterator[TakeChoice | SkipChoice]:
        for victim in self.play.victims():
            for resource, most in self.effect.limits.items():
                for card, count in self._piles(victim, resource, most):
                    if count:
                        yield self._make_choice(victim, resource, min(count, most), card)
        if self.effect.optional:
            yield SkipChoice(effect=self.effect.kind)

    def faults(self, choice: TakeChoice | SkipChoice) -> Iterator[Breach]:
        if isinstance(choice, SkipChoice):
            if not self.effect.optional:
                yield breach(Rule.CANNOT_SKIP)
            return
        most = self.effect.limits.get(choice.resource)
        if most is None:
            yield impossible(Rule.WRONG_RESOURCE, resource=choice.resource)
            return
        if choice.amount > most:
            yield breach(Rule.AMOUNT_TOO_LARGE, most=most)
        elif choice.amount < most and not self.effect.optional:
            yield breach(Rule.WRONG_AMOUNT, amount=most)
        yield from self.effect.victim_faults(self.play, choice.player)
        if choice.player != NEUTRAL:
            yield from self._faults_at_victim(choice)

    def faults_if_none_legal(self) -> Iterator[Breach]:
        yield breach(Rule.NOTHING_TO_TAKE, resource=next(iter(self.effect.limits)))

    def label(self, choice: TakeChoice | SkipChoice) -> Phrase:
        label = super().label(choice)
        return Phrase("remove_from_card", label.facts) if "card" in label.facts else label

    def span(self, choice: TakeChoice | SkipChoice) -> Span | None:
        if isinstance(choice, TakeChoice) and choice.amount > 1:
            return Span("amount", 1, choice.amount)
        return None

    def automatic_answer(
        self, legal: Sequence[TakeChoice | SkipChoice]
    ) -> TakeChoice | SkipChoice | None:
        if not self.effect.optional:
            victims = {choice.player for choice in legal if isinstance(choice, TakeChoice)}
            return legal[0] if NEUTRAL in victims else super().automatic_answer(legal)
        takes = (choice for choice in legal if isinstance(choice, TakeChoice))
        return legal[-1] if all(map(self._is_pointless, takes)) else None

    def _is_pointless(self, choice: TakeChoice) -> bool:
        """True for taking from oneself, or from the neutral player when no trigger would fire."""
        if choice.player != NEUTRAL or self.effect.kind == "steal":
            return choice.player == self.play.player
        attack = Attacked(NEUTRAL, choice.resource, choice.amount)
        return not self.play.simulate(lambda trial: trial.announce(attack)).changes

    def _make_choice(
        self, victim: str, resource: AnyResource, amount: int, card: str | None
    ) -> TakeChoice:
        return self.effect.choice_type(
            kind=self.effect.kind, resource=resource, player=victim, amount=amount, card=card
        )

    def _piles(self, victim: str, resource: str, most: int) -> list[tuple[str | None, int]]:
        if victim == NEUTRAL:
            return [(None, most)]
        owner = self.play.state.players[victim]
        if resource in RESOURCES:
            return [(None, owner.stock[resource])]
        holders = (card.id for card in self.play.deck.cards_of(owner) if card.holds == resource)
        return [(card, owner.resources_on(card)) for card in holders]

    def _faults_at_victim(self, choice: TakeChoice) -> Iterator[Breach]:
        play, victim = self.play, choice.player
        if choice.card not in dict(self._piles(victim, choice.resource, 0)):
            yield impossible(Rule.NOT_HELD_THERE, player=victim, resource=choice.resource)
            return
        card = (
            play.deck.find_owned(play.state.players[victim], choice.card) if choice.card else None
        )
        protections = play.perks(ProtectFromOpponents, victim) if victim != play.player else ()
        is_protected = card and any(isinstance(perk, ProtectResourcesHere) for perk in card.perks)
        if is_protected or any(
            choice.resource in protection.resources for protection in protections
        ):
            yield breach(Rule.PROTECTED, player=victim, resource=choice.resource)
        if card:
            yield from play.card_shortfall(victim, card.id, choice.amount)
        else:
            yield from play.stock_shortfall(victim, choice.resource, choice.amount)
