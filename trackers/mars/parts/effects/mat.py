"""Effects on a player's own mat and hand."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TypedDict, Unpack, cast

from trackers.core.model.verdict import Breach, Phrase, breach
from trackers.core.rules.ask import Ask, of_kind
from trackers.core.text.summary import signed
from trackers.mars.engine.cards.card import Cause, Effect
from trackers.mars.engine.cards.measure import Amount, describe_amount, evaluate
from trackers.mars.engine.payment.bills import card_price, make_bill
from trackers.mars.engine.payment.late_costs import pay_late
from trackers.mars.engine.play import MarsPlay
from trackers.mars.model.breaches import Rule
from trackers.mars.model.choices import GainChoice, PurchaseChoice
from trackers.mars.model.phrases import make_phrase
from trackers.mars.model.vocabulary import RESOURCES, Resource, Tag

Gains = Mapping[Resource, int]


class Amounts(TypedDict, total=False):
    megacredits: Amount
    steel: Amount
    titanium: Amount
    plants: Amount
    energy: Amount
    heat: Amount


class ResourceEffect(Effect):
    def __init__(self, **amounts: Unpack[Amounts]) -> None:
        self.amounts = cast(dict[Resource, Amount], amounts)

    def counted(self, play: MarsPlay, cause: Cause) -> Iterator[tuple[Resource, int]]:
        for resource, amount in self.amounts.items():
            yield resource, amount if isinstance(amount, int) else amount.of(play.view(cause))

    def describe(self) -> Phrase:
        amounts = self.amounts.items()
        return self.phrase(
            amounts=[describe_amount(n, partial(self._change, resource)) for resource, n in amounts]
        )

    def _change(self, resource: Resource, amount: int) -> Phrase:
        return make_phrase("change", resource=resource, change=signed(amount))


class Gain(ResourceEffect):
    def apply(self, play: MarsPlay, cause: Cause) -> None:
        for resource, amount in self.counted(play, cause):
            play.gain(cause.player, resource, amount, cause.reason)


class Spend(ResourceEffect):
    def apply(self, play: MarsPlay, cause: Cause) -> None:
        for resource, amount in self.counted(play, cause):
            play.spend(resource, amount, cause.reason)

    def _change(self, resource: Resource, amount: int) -> Phrase:
        return super()._change(resource, -amount)


class Produce(ResourceEffect):
    in_production_box = True

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        for resource, steps in self.counted(play, cause):
            change = partial(play.produce, cause.player, resource, steps, cause.reason)
            if steps >= 0:
                change()
            else:
                # The card's own tile may earn the production that the card lowers.
                pay_late(play, partial(_lacks_production, cause.player, resource, -steps), change)


def _lacks_production(
    player: str, resource: Resource, steps: int, play: MarsPlay
) -> Iterator[Breach]:
    return play.production_shortfall(player, resource, steps)


@dataclass(frozen=True)
class RaiseRating(Effect):
    steps: Amount

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        steps = evaluate(self.steps, play.view(cause))
        play.raise_rating(cause.player, steps, cause.reason)

    def describe(self) -> Phrase:
        return describe_amount(self.steps, lambda steps: self.phrase(change=signed(steps)))


@dataclass(frozen=True)
class Draw(Effect):
    """Keep `count` cards, out of `look_at` if the player sees more."""

    count: Amount
    look_at: int | None = None

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        play.draw(cause.player, evaluate(self.count, play.view(cause)), cause.reason)

    def describe(self) -> Phrase:
        variant = "some" if self.look_at else ""
        return describe_amount(
            self.count, lambda n: self.phrase(variant, count=n, seen=self.look_at)
        )


@dataclass(frozen=True)
class DrawTagged(Effect):
    """Reveal cards until `count` have this tag, and keep those."""

    count: int
    tag: Tag

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        play.draw(cause.player, self.count, cause.reason)


@dataclass(frozen=True)
class Discard(Effect):
    count: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        play.draw(cause.player, -self.count, cause.reason)


class BuyTopCard(Effect):
    """Look at one card, and buy or discard it."""

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        payment = make_bill(play, card_price(play)).default_payment()
        answers = [PurchaseChoice(count=1, payment=payment), PurchaseChoice(count=0)]

        def label(count: int) -> Phrase:
            return Phrase("buy_card" if count else "discard_card")

        offer_cards(play, cause, "buy_card", answers, label)


def offer_cards(
    play: MarsPlay,
    cause: Cause,
    question: str,
    answers: list[PurchaseChoice],
    label: Callable[[int], Phrase],
) -> None:
    """Let the player buy cards that they have looked at."""
    price, most = card_price(play), max(answer.count for answer in answers)

    def faults(choice: PurchaseChoice) -> Iterator[Breach]:
        if choice.count > most:
            yield breach(Rule.TOO_MANY_CARDS, most=most)
        bill = make_bill(play, choice.count * price)
        yield from bill.faults(bill.default_payment() if choice.payment is None else choice.payment)

    prompt = Phrase(question, {"cost": price})
    ask = Ask(prompt, answers, of_kind(PurchaseChoice), faults, label=lambda c: label(c.count))
    if (choice := play.choose(ask)) and (choice.count or choice.payment):
        paid = make_bill(play, choice.count * price).pay_and_show(choice.payment, cause.card)
        play.replace_choice(replace(choice, payment=paid))
        play.draw(cause.player, choice.count, cause.reason)


@dataclass(frozen=True)
class GainAny(Effect):
    """Gain `amount` of one standard resource of the player's choice."""

    amount: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        gain_any(play, cause, [{resource: self.amount} for resource in RESOURCES])


def gain_any(play: MarsPlay, cause: Cause, allowed: Sequence[Gains]) -> None:
    """The acting player chooses and gains one of the `allowed` sets."""
    _choose_gain(play, cause, Phrase("gain"), allowed, lambda gains: gains in allowed)


def gain_any_mix(play: MarsPlay, cause: Cause, count: int) -> None:
    """Any mix is accepted, but there are hundreds, so only single-resource answers are listed."""
    question = Phrase("gain_any_mix", {"amount": count}) if count > 1 else Phrase("gain")
    singles = [{resource: count} for resource in RESOURCES]
    _choose_gain(play, cause, question, singles, lambda gains: sum(gains.values()) == count)


def _choose_gain(
    play: MarsPlay,
    cause: Cause,
    question: Phrase,
    listed: Sequence[Gains],
    is_allowed: Callable[[Gains], bool],
) -> None:
    def faults(choice: GainChoice) -> Iterator[Breach]:
        if not is_allowed({resource: n for resource, n in choice.resources.items() if n}):
            yield breach(Rule.WRONG_AMOUNT, amount=sum(listed[0].values()))

    def label(choice: GainChoice) -> Phrase:
        (resource, amount), *others = choice.resources.items()
        if others:
            return Phrase("gain_mixed", {name: choice.resources.get(name, 0) for name in RESOURCES})
        return Phrase("gain", {"resource": resource, "amount": amount})

    answers = [GainChoice(resources=gains) for gains in listed]
    if choice := play.choose(Ask(question, answers, of_kind(GainChoice), faults, label=label)):
        for resource, amount in choice.resources.items():
            play.gain(cause.player, resource, amount, cause.reason)
