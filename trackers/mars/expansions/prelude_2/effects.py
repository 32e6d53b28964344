from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Literal

from trackers.core.model.moves import Choice
from trackers.core.model.verdict import Breach, Phrase, breach, impossible
from trackers.core.rules.ask import Ask, of_kind
from trackers.mars.engine.cards.card import Cause, Effect
from trackers.mars.engine.cards.game_events import Attacked
from trackers.mars.engine.cards.measure import DescribeCount, Measure, View
from trackers.mars.engine.play import MarsPlay, Stage
from trackers.mars.expansions.prelude.play_or_discard import PlayExtraPrelude
from trackers.mars.expansions.prelude_2.shapes import SpendChoice
from trackers.mars.expansions.venus.world_government import Govern, raisable_parameters
from trackers.mars.model.breaches import Rule
from trackers.mars.model.choices import (
    AmountChoice,
    GainChoice,
    HolderChoice,
    OptionChoice,
    PurchaseChoice,
    RevealedChoice,
)
from trackers.mars.model.phrases import make_phrase
from trackers.mars.model.vocabulary import RESOURCES, Piece
from trackers.mars.parts.effects.alternatives import Either
from trackers.mars.parts.effects.card_resources import AddToOwnCard, SpendHere, add_as_chosen
from trackers.mars.parts.effects.choose_amount import choose_amount
from trackers.mars.parts.effects.mat import Discard, GainAny, offer_cards
from trackers.mars.parts.effects.prices import Charge
from trackers.mars.parts.effects.terraforming import Place
from trackers.mars.parts.measures import OwnTags


@dataclass(frozen=True)
class DrawOfKind(Effect):
    """Reveal cards until `count` are of this kind, and keep those."""

    count: int
    kind: Literal["with_requirement", "without_tags"]

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        play.draw(cause.player, self.count, cause.reason)

    def describe(self) -> Phrase:
        return self.phrase(self.kind, count=self.count)


@dataclass(frozen=True)
class SellCards(Effect):
    each: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        def shortfall(count: int) -> list[Breach]:
            return play.simulate_effects([Discard(count)], cause).breaches

        count = choose_amount(play, cause, play.me.hand, shortfall)
        play.draw(cause.player, -count, cause.reason)
        play.gain(cause.player, "megacredits", count * self.each, cause.reason)


class SpendAnyResource(Effect):
    def apply(self, play: MarsPlay, cause: Cause) -> None:
        def spend(target: MarsPlay, choice: SpendChoice) -> None:
            for resource, amount in choice.resources.items():
                target.spend(resource, amount, cause.reason)

        def faults(choice: SpendChoice) -> Iterator[Breach]:
            if sum(choice.resources.values()) != 1:
                yield breach(Rule.WRONG_AMOUNT, amount=1)
            yield from play.simulate(lambda trial: spend(trial, choice)).breaches

        def label(choice: SpendChoice) -> Phrase:
            return Phrase("spend", {"resource": next(iter(choice.resources))})

        answers = [SpendChoice(resources={resource: 1}) for resource in RESOURCES]
        ask = Ask(Phrase("spend"), answers, of_kind(SpendChoice), faults, label=label)
        if choice := play.choose(ask):
            spend(play, choice)


class ExchangeResourcesHere(Effect):
    """Exchange one or more for the same number of one standard resource."""

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        # A given gain implies the count. Otherwise ask for the count first, to avoid a long list.
        given = play.peek_choice(of_kind(AmountChoice)) or play.peek_choice(of_kind(GainChoice))
        if isinstance(given, GainChoice):
            count = max(sum(given.resources.values()), 1)
        else:
            shortfall = partial(play.card_shortfall, cause.player, cause.card)
            count = choose_amount(play, cause, play.me.resources_on(cause.card), shortfall)
        if count:
            play.add_to_card(cause.player, cause.card, -count, cause.reason)
            GainAny(count).apply(play, cause)


@dataclass(frozen=True)
class AddToSeveralCards(Effect):
    """Add one resource to each of `count` cards that already hold some, or to all if fewer do."""

    count: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        chosen: list[str] = []
        for remaining in range(self.count, 0, -1):
            ask = _ask_another(play, chosen, remaining)
            if ask.answers and (choice := play.choose(ask)):
                chosen.append(choice.card)
                add_as_chosen(play, choice, cause)


def _ask_another(play: MarsPlay, chosen: list[str], remaining: int) -> Ask[HolderChoice]:
    ask = AddToOwnCard(1).question(play, 1)

    def faults(choice: HolderChoice) -> Iterator[Breach]:
        if choice.card in chosen:
            yield impossible(Rule.CARD_CANNOT_HOLD, card=choice.card)
        yield from ask.faults(choice)

    return Ask(
        ask.prompt,
        [
            each
            for each in ask.answers
            if isinstance(each, HolderChoice) and each.card not in chosen
        ],
        lambda choice: isinstance(choice, HolderChoice) and ask.fits(choice),
        faults,
        shortlist=lambda legal: legal[:1] if len(legal) <= remaining else legal,
    )


@dataclass(frozen=True)
class SurveyVenus(Effect):
    """Reveal `count` cards. Those with a Venus tag are kept, and the others may be bought."""

    count: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        def too_many(choice: RevealedChoice) -> Iterator[Breach]:
            if (choice.venus_cards or 0) > self.count:
                yield breach(Rule.TOO_MANY_CARDS, most=self.count)

        def is_answer(choice: Choice) -> bool:
            return isinstance(choice, RevealedChoice) and choice.venus_cards is not None

        answers = {RevealedChoice(venus_cards=n): _count_label(n) for n in range(self.count + 1)}
        free = play.pick(Phrase("venus_cards"), answers, is_answer, too_many).venus_cards or 0
        play.draw(cause.player, free, cause.reason)
        if free < self.count:
            purchases = [PurchaseChoice(count=n) for n in range(self.count - free + 1)]
            offer_cards(play, cause, "buy_the_others", purchases, _count_label)


def _count_label(count: int) -> Phrase:
    return Phrase("so_many_cards", {"count": count})


@dataclass(frozen=True)
class ProductionsUpTo(Effect):
    level: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        for resource in RESOURCES:
            if (steps := self.level - play.me.production[resource]) > 0:
                play.produce(cause.player, resource, steps, cause.reason)


class PlaceOceanCityAndGreenery(Effect):
    """A move may list the tiles in any order. They are asked for in the least restrictive one."""

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        spaces = play.rulebook.spaces
        own_spaces = (id for id, tile in play.state.tiles.items() if tile.owner == cause.player)
        has_tile = any(spaces[id].on_mars for id in own_spaces)
        land: list[Piece] = ["city", "greenery"] if has_tile else ["greenery", "city"]
        play.apply_effects([Place("ocean"), *map(Place, land)], cause)


@dataclass(frozen=True)
class Recession(Effect):
    """Each opponent loses up to `amount` M€, and must be able to lose one M€ production."""

    amount: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        for seat in play.state.opponents(cause.player):
            play.defer(Stage.ATTACKS, partial(self._attack, play, cause, seat))

    def _attack(self, play: MarsPlay, cause: Cause, seat: str) -> None:
        if lost := min(self.amount, play.state.players[seat].stock.megacredits):
            play.gain(seat, "megacredits", -lost, cause.reason)
            play.announce(Attacked(seat, "megacredits", lost))
        play.produce(seat, "megacredits", -1, cause.reason)
        play.announce(Attacked(seat, "megacredits", 1, of_production=True))


class OfferPrelude(Either):
    """The player may play the top undealt prelude, for `cost` and a resource from this card."""

    def __init__(self, cost: int) -> None:
        super().__init__(discard=[], play=[Charge(cost), SpendHere(1), PlayExtraPrelude(out_of=1)])
        self.cost = cost

    def describe(self) -> Phrase:
        return self.phrase(cost=self.cost)


class AdviseGovernment(Effect):
    """One World Government step, if any parameter can still be raised."""

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        given = play.peek_choice(of_kind(OptionChoice, card=cause.card))
        if given or raisable_parameters(play.view()):
            Either(**{id: [Govern(id)] for id in play.rulebook.tracks}).apply(play, cause)


class EarthVenusPairs(Measure):
    """Wild tags are assigned to make the most pairs."""

    def of(self, view: View) -> int:
        earth, venus, wild = view.me.tags.earth, view.me.tags.venus, view.wild_tags
        return min(earth + wild, venus + wild, (earth + venus + wild) // 2)


@dataclass(frozen=True)
class LessVenusTags(Measure):
    price: int

    def of(self, view: View) -> int:
        return max(self.price - OwnTags("venus").of(view), 0)

    def describe_scaled(self, describe_count: DescribeCount) -> Phrase:
        return make_phrase("less_venus_tags", what=describe_count(self.price))
