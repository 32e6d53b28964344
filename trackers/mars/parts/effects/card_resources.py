"""Effects on the animals, microbes and other resources that a player's own cards hold."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from trackers.core.model.moves import Choice
from trackers.core.model.verdict import Breach, Phrase, Target, breach, impossible
from trackers.core.rules.ask import Ask, of_kind
from trackers.mars.engine.cards.card import Cause, Effect
from trackers.mars.engine.cards.measure import Amount, describe_amount, evaluate
from trackers.mars.engine.play import MarsPlay
from trackers.mars.model.breaches import Rule
from trackers.mars.model.choices import HolderChoice, SkipChoice, SpenderChoice
from trackers.mars.model.vocabulary import CardResource, Resource, Tag
from trackers.mars.parts.effects.choose_amount import choose_amount


@dataclass(frozen=True)
class AddHere(Effect):
    amount: Amount

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        amount = evaluate(self.amount, play.view(cause))
        play.add_to_card(cause.player, cause.card, amount, cause.reason)

    def describe(self) -> Phrase:
        return describe_amount(self.amount, lambda amount: self.phrase(amount=amount))


@dataclass(frozen=True)
class SpendHere(Effect):
    amount: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        play.add_to_card(cause.player, cause.card, -self.amount, cause.reason)


@dataclass(frozen=True)
class SpendAnyHere(Effect):
    """Spend one or more resources from this card, and gain `each` of `resource` for every one."""

    resource: Resource
    each: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        shortfall = partial(play.card_shortfall, cause.player, cause.card)
        count = choose_amount(play, cause, play.me.resources_on(cause.card), shortfall)
        play.add_to_card(cause.player, cause.card, -count, cause.reason)
        play.gain(cause.player, self.resource, count * self.each, cause.reason)


class AddToPlayedCard(Effect):
    """Add one animal or microbe to the card that fired the trigger."""

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        assert play.played_card is not None
        if play.played_card.holds in ("animals", "microbes"):
            play.add_to_card(cause.player, play.played_card.id, 1, cause.reason)
        else:
            play.report(breach(Rule.CARD_CANNOT_HOLD, card=play.played_card.id))


@dataclass(frozen=True)
class AddToOwnCard(Effect):
    """Add all the resources to one of the player's cards. They are lost if no card fits.

    With `tag`, the card must have that tag. With neither `tag` nor `resource`, it must already hold
    a resource.
    """

    amount: Amount
    resource: CardResource | None = None
    tag: Tag | None = None

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        amount = evaluate(self.amount, play.view(cause))
        choice = play.choose(self.question(play, amount)) if amount else None
        if isinstance(choice, HolderChoice):
            add_as_chosen(play, choice, cause)

    def question(self, play: MarsPlay, amount: int) -> Ask[HolderChoice | SkipChoice]:
        holders = [
            HolderChoice(card=card.id, resource=card.holds, amount=amount)
            for card in play.deck.cards_of(play.me)
            if card.holds and self.resource in (None, card.holds) and self.tag in (None, *card.tags)
            if self.resource or self.tag or play.me.resources_on(card.id)
        ]
        # A waiting card can only be the target of an effect that adds any resource.
        waiting = {
            id: HolderChoice(card=id, amount=amount)
            for id in (() if self.resource else play.waiting_card_keys())
            if self.tag in (None, *play.deck.printed[id].tags)
        }

        def faults(choice: HolderChoice | SkipChoice) -> Iterator[Breach]:
            if isinstance(choice, SkipChoice):
                yield from (breach(Rule.MUST_ADD, card=holder.card) for holder in holders[:1])
                return
            if choice.resource:
                yield from self._holder_faults(play, choice)
            elif choice.card not in waiting:
                yield impossible(Rule.CARD_CANNOT_HOLD, card=choice.card)
            if choice.amount != amount:
                yield breach(Rule.WRONG_AMOUNT, amount=amount)

        skip = [] if holders else [SkipChoice(effect="add_to_card", resource=self.resource)]
        prompt = Phrase("add_to_card", {"resource": self.resource or "any", "amount": amount})
        answers: list[HolderChoice | SkipChoice] = [*holders, *skip, *waiting.values()]
        fits = partial(self._fits, play, amount)
        return Ask(prompt, answers, fits, faults, target=partial(_holder_target, play))

    def _fits(self, play: MarsPlay, amount: int, choice: Choice) -> bool:
        skips = isinstance(choice, SkipChoice) and choice.effect == "add_to_card"
        if not (skips or isinstance(choice, HolderChoice)):
            return False
        if isinstance(choice, HolderChoice) and choice.amount != amount:
            # One move may add the same resource twice, and give the two in either order.
            subject = {"by": choice.by, "resource": choice.resource, "amount": amount}
            if play.peek_choice(of_kind(HolderChoice, **subject)):
                return False
        named = getattr(choice, "resource", None)
        return named is None or self.resource in (None, named)

    def _holder_faults(self, play: MarsPlay, choice: HolderChoice) -> Iterator[Breach]:
        card = play.deck.find_owned(play.me, choice.card)
        if card is None:
            yield impossible(Rule.CARD_NOT_PLAYED, card=choice.card, player=play.player)
        elif card.holds != choice.resource:
            yield impossible(Rule.CARD_CANNOT_HOLD, card=card.id)
        elif self.tag not in (None, *card.tags):
            yield breach(Rule.CARD_CANNOT_HOLD, card=card.id)
        elif not (self.tag or self.resource):
            yield from play.card_shortfall(play.player, card.id, 1)

    def describe(self) -> Phrase:
        variant = "with_tag" if self.tag else "" if self.resource else "any"
        facts = {"resource": self.resource or "any", "tag": self.tag}
        return describe_amount(self.amount, lambda n: self.phrase(variant, amount=n, **facts))


def card_target(play: MarsPlay, card: str, by: int) -> Target:
    """The resources on one of the acting player's cards, which may be waiting to be played."""
    key = play.waiting_card_keys().get(card) or play.own(f"cards.{card}.resources")
    return play.target(key, by)


def _holder_target(play: MarsPlay, choice: HolderChoice | SkipChoice) -> Target | None:
    return None if isinstance(choice, SkipChoice) else card_target(play, choice.card, choice.amount)


def add_as_chosen(play: MarsPlay, choice: HolderChoice, cause: Cause) -> None:
    if choice.resource is None:
        play.shift(play.waiting_card_keys()[choice.card], choice.amount, cause.reason)
    else:
        play.add_to_card(cause.player, choice.card, choice.amount, cause.reason)


@dataclass(frozen=True)
class AddLife(Effect):
    """Add microbes or animals. The player may choose a kind that no card holds, and get nothing."""

    amount: int
    tag: Tag | None = None

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        kinds: tuple[CardResource, ...] = "microbes", "animals"
        effects = {kind: AddToOwnCard(self.amount, kind, self.tag) for kind in kinds}
        asks = {kind: effect.question(play, self.amount) for kind, effect in effects.items()}

        def fits(choice: Choice) -> bool:
            return any(ask.fits(choice) for ask in asks.values())

        def faults(choice: HolderChoice | SkipChoice) -> list[Breach]:
            meant = (ask for kind, ask in asks.items() if choice.resource in (None, kind))
            return min(([*ask.faults(choice)] for ask in meant), key=len)

        listed = (choice for ask in asks.values() for choice in ask.answers)
        answers: list[HolderChoice | SkipChoice] = [
            choice for choice in listed if isinstance(choice, HolderChoice)
        ]
        question = Phrase("add_life", {"amount": self.amount})
        answers = answers or [SkipChoice(effect="add_to_card")]
        ask = Ask(question, answers, fits, faults, target=partial(_holder_target, play))
        if isinstance(choice := play.choose(ask), HolderChoice):
            play.add_to_card(cause.player, choice.card, choice.amount, cause.reason)

    def describe(self) -> Phrase:
        return self.phrase("with_tag" if self.tag else "", amount=self.amount, tag=self.tag)


@dataclass(frozen=True)
class SpendFromOwnCard(Effect):
    """Mandatory, and all from one card."""

    amount: int
    resource: CardResource

    def takes_from_own_card(self, resource: str) -> int:
        return self.amount if resource == self.resource else 0

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        holders = [card.id for card in play.view().cards if card.holds == self.resource]

        def faults(choice: SpenderChoice) -> Iterator[Breach]:
            if choice.card not in holders:
                yield impossible(Rule.NOT_HELD_THERE, player=play.player, resource=self.resource)
                return
            if choice.amount != self.amount:
                yield breach(Rule.WRONG_AMOUNT, amount=self.amount)
            yield from play.card_shortfall(play.player, choice.card, choice.amount)

        ask = Ask(
            Phrase("spend_from_card", vars(self)),
            [SpenderChoice(card=id, resource=self.resource, amount=self.amount) for id in holders],
            of_kind(SpenderChoice, resource=self.resource),
            faults,
            target=lambda choice: card_target(play, choice.card, -choice.amount),
            if_none_legal=[breach(Rule.NOTHING_TO_SPEND, None, **vars(self))],
        )
        if choice := play.choose(ask):
            play.add_to_card(cause.player, choice.card, -choice.amount, cause.reason)
