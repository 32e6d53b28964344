"""Effects that only one or two cards have."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from trackers.core.ask import Ask
from trackers.core.moves import Choice
from trackers.core.state import Reason
from trackers.core.verdict import Breach, Fix, Phrase, Span, breach, impossible
from trackers.mars.engine.card import Cause, Effect
from trackers.mars.engine.play import MarsPlay, Stage
from trackers.mars.model.breaches import Rule
from trackers.mars.model.choices import AmountChoice, CopyChoice, RevealedChoice
from trackers.mars.model.surface import space_of
from trackers.mars.model.vocabulary import CITY, NEUTRAL


class ProduceMinedMetal(Effect):
    """The metal printed under the card's tile."""

    in_production_box = True

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        play.defer(Stage.AFTER_TILES, lambda: self._produce(play, cause))

    def _produce(self, play: MarsPlay, cause: Cause) -> None:
        space = space_of(play.state, cause.player, cause.card)
        if space and space.metal:
            play.produce(cause.player, space.metal, 1, cause.why)


class ProduceForNeutralCities(Effect):
    """The cities of a solo game count as placed after the corporation."""

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        cities = sum(t.kind in CITY and t.owner == NEUTRAL for t in play.state.tiles.values())
        play.produce(cause.player, "megacredits", cities, cause.why)


class OnlyIfRatingRose(Effect):
    def apply(self, play: MarsPlay, cause: Cause) -> None:
        if not play.me.rating_raised:
            fix = Fix(f"players.{cause.player}.rating_raised", True)
            play.report(breach(Rule.RATING_NOT_RAISED, fix))


class HeatProductionToMegacredits(Effect):
    def apply(self, play: MarsPlay, cause: Cause) -> None:
        most = play.me.production.heat
        ask = AskAmount(cause, most, lambda n: play.lacks_production(cause.player, "heat", n))
        if choice := play.choose(ask):
            play.produce(cause.player, "heat", -choice.amount, cause.why)
            play.produce(cause.player, "megacredits", choice.amount, cause.why)


class EnergyToMegacredits(Effect):
    def apply(self, play: MarsPlay, cause: Cause) -> None:
        most = play.me.stock.energy
        ask = AskAmount(cause, most, lambda n: play.lacks(cause.player, "energy", n))
        if choice := play.choose(ask):
            play.gain(cause.player, "energy", -choice.amount, cause.why)
            play.gain(cause.player, "megacredits", choice.amount, cause.why)


@dataclass(frozen=True)
class AskAmount(Ask[AmountChoice]):
    cause: Cause
    most: int
    lacks: Callable[[int], Iterable[Breach]]

    def prompt(self) -> Phrase:
        return Phrase("amount", {"card": self.cause.card})

    def fits(self, choice: Choice) -> bool:
        return isinstance(choice, AmountChoice)

    def candidates(self) -> list[AmountChoice]:
        return [AmountChoice(amount=max(self.most, 1))]

    def faults(self, choice: AmountChoice) -> Iterable[Breach]:
        return self.lacks(choice.amount) if choice.amount else [breach(Rule.AMOUNT_TOO_SMALL)]

    def span(self, choice: AmountChoice) -> Span | None:
        return Span("amount", 1, self.most) if self.most > 1 else None


@dataclass(frozen=True)
class IfMicrobeRevealed(Effect):
    effect: Effect

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        choice = play.choose(AskRevealed())
        if choice and choice.microbe_tag:
            self.effect.apply(play, cause)


class AskRevealed(Ask[RevealedChoice]):
    def prompt(self) -> Phrase:
        return Phrase("revealed")

    def fits(self, choice: Choice) -> bool:
        return isinstance(choice, RevealedChoice)

    def candidates(self) -> list[RevealedChoice]:
        return [RevealedChoice(microbe_tag=True), RevealedChoice(microbe_tag=False)]

    def label(self, choice: RevealedChoice) -> Phrase:
        return Phrase("microbe_found" if choice.microbe_tag else "no_microbe")


class CopyProductionBox(Effect):
    """Of one of your building cards, decreases included."""

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        choice = play.choose(AskCopy(play))
        if choice and (card := play.deck.owned(play.me, choice.card)):
            play.carry_out(card.production_box, copying(play, card.id))


def copying(play: MarsPlay, card: str) -> Cause:
    return Cause(play.player, Reason("copy", card))


@dataclass(frozen=True)
class AskCopy(Ask[CopyChoice]):
    play: MarsPlay

    def prompt(self) -> Phrase:
        return Phrase("copy_production")

    def fits(self, choice: Choice) -> bool:
        return isinstance(choice, CopyChoice)

    def candidates(self) -> list[CopyChoice]:
        cards = self.play.deck.cards_of(self.play.me)
        return [CopyChoice(card=card.id) for card in cards if card.production_box]

    def faults(self, choice: CopyChoice) -> Iterator[Breach]:
        card = self.play.deck.owned(self.play.me, choice.card)
        if card is None:
            yield impossible(Rule.CARD_NOT_PLAYED, card=choice.card, player=self.play.player)
        elif not card.production_box:
            yield impossible(Rule.NO_PRODUCTION_BOX, card=card.id)
        else:
            yield from self.play.trial(card.production_box, copying(self.play, card.id)).breaches

    def dead_end(self) -> Iterator[Breach]:
        yield breach(Rule.NOTHING_TO_COPY)
