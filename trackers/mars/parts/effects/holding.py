"""Effects on the animals, microbes and other resources that a player's own cards hold."""

from collections.abc import Iterator
from dataclasses import dataclass

from trackers.core.ask import Ask
from trackers.core.moves import Choice
from trackers.core.verdict import Breach, Phrase, breach, impossible
from trackers.mars.engine.card import Cause, Effect
from trackers.mars.engine.play import MarsPlay
from trackers.mars.model.breaches import Rule
from trackers.mars.model.choices import HolderChoice, SkipChoice
from trackers.mars.model.vocabulary import CardResource


@dataclass(frozen=True)
class AddHere(Effect):
    amount: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        play.add_to_card(cause.player, cause.card, self.amount, cause.why)


@dataclass(frozen=True)
class SpendHere(Effect):
    amount: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        play.add_to_card(cause.player, cause.card, -self.amount, cause.why)


class AddToPlayedCard(Effect):
    """One animal or microbe, on the card that set off the trigger."""

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        assert play.played is not None
        if play.played.holds in ("animals", "microbes"):
            play.add_to_card(cause.player, play.played.id, 1, cause.why)
        else:
            play.report(breach(Rule.CARD_CANNOT_HOLD, card=play.played.id))


@dataclass(frozen=True)
class AddToOwnCard(Effect):
    """All on one card, or lost if there is none.

    With no `resource` named, any card will do that already holds something.
    """

    amount: int
    resource: CardResource | None = None

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        choice = play.choose(AskHolder(play, self))
        if isinstance(choice, HolderChoice):
            play.add_to_card(cause.player, choice.card, choice.amount, cause.why)

    def gist(self) -> Phrase:
        return self.phrase("" if self.resource else "any", **vars(self))


@dataclass(frozen=True)
class AskHolder(Ask[HolderChoice | SkipChoice]):
    play: MarsPlay
    effect: AddToOwnCard

    def prompt(self) -> Phrase:
        resource = self.effect.resource or "any"
        return Phrase("add_to_card", {"resource": resource, "amount": self.effect.amount})

    def fits(self, choice: Choice) -> bool:
        skips = isinstance(choice, SkipChoice) and choice.effect == "add_to_card"
        if not (skips or isinstance(choice, HolderChoice)):
            return False
        named = getattr(choice, "resource", None)
        return named is None or self.effect.resource in (None, named)

    def candidates(self) -> list[HolderChoice | SkipChoice]:
        skip = SkipChoice(effect="add_to_card", resource=self.effect.resource)
        return [*self._holders()] or [skip]

    def faults(self, choice: HolderChoice | SkipChoice) -> Iterator[Breach]:
        if isinstance(choice, SkipChoice):
            if holder := next(self._holders(), None):
                yield breach(Rule.MUST_ADD, card=holder.card)
            return
        card = self.play.deck.owned(self.play.me, choice.card)
        if card is None:
            yield impossible(Rule.CARD_NOT_PLAYED, card=choice.card, player=self.play.player)
        elif card.holds != choice.resource:
            yield impossible(Rule.CARD_CANNOT_HOLD, card=card.id)
        elif self.effect.resource is None:
            yield from self.play.lacks_on_card(self.play.player, card.id, 1)
        if choice.amount != self.effect.amount:
            yield breach(Rule.WRONG_AMOUNT, amount=self.effect.amount)

    def _holders(self) -> Iterator[HolderChoice]:
        me, wanted = self.play.me, self.effect.resource
        for card in self.play.deck.cards_of(me):
            if card.holds and (card.holds == wanted if wanted else me.cards[card.id].resources):
                yield HolderChoice(card=card.id, resource=card.holds, amount=self.effect.amount)
