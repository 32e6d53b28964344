"""Splice and Pharmacy Union, which react to all microbe tags, including those of corporations."""

from collections.abc import Iterator
from dataclasses import dataclass

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Phrase, breach, impossible
from trackers.core.rules.ask import of_kind
from trackers.mars.engine.cards.card import Card, Cause, Effect
from trackers.mars.engine.cards.game_events import CardPlayed
from trackers.mars.engine.play import MarsPlay, Stage
from trackers.mars.expansions.promos.shapes import PromoRule
from trackers.mars.model.breaches import Rule
from trackers.mars.model.choices import OptionChoice
from trackers.mars.model.phrases import make_phrase
from trackers.mars.parts.triggers import OnTag


def _played_card(cause: Cause) -> Card:
    assert isinstance(cause.game_event, CardPlayed)
    return cause.game_event.card


class OnAnyMicrobeTag(OnTag):
    """Corporations count as revealed in seat order, even if they are entered in another order."""

    def __init__(self, *effects: Effect) -> None:
        super().__init__(["microbe"], UnlessRevealedEarlier(*effects), anyone=True)

    def describe_event(self) -> Phrase:
        return OnTag(self.tags).describe_event()


class OnOutbreak(OnAnyMicrobeTag):
    """Fires first, so that the owner loses money before other triggers pay more."""

    fires_first = True


class UnlessRevealedEarlier(Effect):
    def __init__(self, *effects: Effect) -> None:
        self.effects = effects

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        if play.state.phase != "setup" or cause.triggered_by in _seats_onward(play, cause.player):
            play.apply_effects(self.effects, cause)

    def describe(self) -> Phrase:
        return make_phrase("all", of=self.effects)


class SeeLaterCorporations(Effect):
    """React to the corporations of later seats that were entered before this one."""

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        perks, reason = play.deck.printed[cause.card].perks, Reason("effect", cause.card)
        for seat in _seats_onward(play, cause.player)[1:] if play.state.phase == "setup" else ():
            if id := play.state.players[seat].corporation:
                play.fire(cause.player, perks, reason, CardPlayed(play.deck.printed[id]), seat)


def _seats_onward(play: MarsPlay, seat: str) -> list[str]:
    order = play.state.seats_from(play.state.first_player)
    return order[order.index(seat) :]


@dataclass(frozen=True)
class ForWhoeverPlayed(Effect):
    effect: Effect

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        assert cause.triggered_by is not None
        play.apply_effects([self.effect], cause._replace(player=cause.triggered_by))


class MicrobeOnThatCard(Effect):
    def apply(self, play: MarsPlay, cause: Cause) -> None:
        if (card := _played_card(cause)).holds == "microbes":
            play.add_to_card(cause.player, card.id, 1, cause.reason)
        else:
            play.report(breach(Rule.CARD_CANNOT_HOLD, card=card.id))


@dataclass(frozen=True)
class PayForOutbreak(Effect):
    """Lose up to `amount` M€."""

    amount: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        def lose() -> None:
            lost = min(self.amount, play.me.stock.megacredits)
            play.gain(cause.player, "megacredits", -lost, cause.reason)

        # The corporation's own tags fire before it has its starting money.
        if _played_card(cause).id == cause.card:
            play.defer(Stage.TILES, lose)
        # An opponent would order the steps so that the owner also loses what this move pays.
        elif cause.player != play.mover:
            play.defer(Stage.FEES, lose)
        else:
            lose()


@dataclass(frozen=True)
class CureOrClose(Effect):
    """Remove a disease for 1 TR. With no disease, the card may be flipped for `closing` TR."""

    closing: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        card, diseases = cause.card, play.me.resources_on(cause.card)
        if play.me.turned_over == card:
            return
        # The player chooses the order of a card's tags, so its own diseases may come later.
        may_flip = diseases <= _played_card(cause).tags.count("microbe")
        options = "remove", "flip", "decline"

        def faults(choice: OptionChoice) -> Iterator[Breach]:
            if choice.option not in options:
                yield impossible(Rule.NO_SUCH_OPTION, card=card, allowed=list(options))
            elif choice.option == "remove":
                yield from play.card_shortfall(cause.player, card, 1)
            elif not may_flip:
                yield breach(PromoRule.DISEASE_MUST_GO, card=card)

        # A guess avoids gaining TR, since TR can have a fee.
        ordered = options[::-1] if play.guessing else options
        answers = {
            OptionChoice(card=card, option=name): Phrase(f"{card}_{name}") for name in ordered
        }
        question = Phrase("option", {"card": card})
        option = play.pick(question, answers, of_kind(OptionChoice, card=card), faults).option
        if option == "remove":
            play.add_to_card(cause.player, card, -1, cause.reason)
            play.raise_rating(cause.player, 1, cause.reason)
        elif option == "flip":
            play.add_to_card(cause.player, card, -diseases, cause.reason)
            for tag in play.deck.printed[card].tags:
                play.shift(play.own(f"tags.{tag}"), -1, cause.reason)
            play.shift(play.own("tags.event"), 1, cause.reason)
            play.set_own("turned_over", card, cause.reason)
            play.raise_rating(cause.player, self.closing, cause.reason)
