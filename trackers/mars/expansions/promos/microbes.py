"""Splice and Pharmacy Union, which watch everybody's microbe tags from the first reveal on."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Phrase, breach, impossible
from trackers.core.rules.ask import of_kind
from trackers.mars.engine.cards.card import Card, Cause, Effect
from trackers.mars.engine.cards.game_events import CardPlayed
from trackers.mars.engine.play import MarsPlay, Stage
from trackers.mars.expansions.promos.breaches import PromoRule
from trackers.mars.model.breaches import Rule
from trackers.mars.model.choices import OptionChoice
from trackers.mars.model.phrases import make_phrase
from trackers.mars.parts.triggers import OnTag


def _played(cause: Cause) -> Card:
    assert isinstance(cause.game_event, CardPlayed)
    return cause.game_event.card


class OnAnyMicrobeTag(OnTag):
    """Corporations are revealed in seat order, in whatever order the phones enter them."""

    def __init__(self, *effects: Effect) -> None:
        super().__init__(["microbe"], UnlessRevealedEarlier(*effects), anyone=True)

    def describe_event(self) -> Phrase:
        return OnTag(self.tags).describe_event()


class OnOutbreak(OnAnyMicrobeTag):
    """Its owner would rather lose what money there is before other triggers pay any."""

    fires_first = True


class UnlessRevealedEarlier(Effect):
    def __init__(self, *effects: Effect) -> None:
        self.effects = effects

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        if play.state.phase != "setup" or cause.triggered_by in _from_here_on(play, cause.player):
            play.apply_effects(self.effects, cause)

    def describe(self) -> Phrase:
        return make_phrase("all", of=self.effects)


class SeeLaterCorporations(Effect):
    """Those of later seats that were entered before this one."""

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        perks, reason = play.deck.printed[cause.card].perks, Reason("effect", cause.card)
        for seat in _from_here_on(play, cause.player)[1:] if play.state.phase == "setup" else ():
            if id := play.state.players[seat].corporation:
                play.fire(cause.player, perks, reason, CardPlayed(play.deck.printed[id]), seat)


def _from_here_on(play: MarsPlay, seat: str) -> list[str]:
    order = play.state.seats_from(play.state.first_player)
    return order[order.index(seat) :]


@dataclass(frozen=True)
class ForWhoeverPlayed(Effect):
    effect: Effect

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        assert cause.triggered_by is not None
        play.apply_effects([self.effect], replace(cause, player=cause.triggered_by))


class MicrobeOnThatCard(Effect):
    def apply(self, play: MarsPlay, cause: Cause) -> None:
        if (card := _played(cause)).holds == "microbes":
            play.add_to_card(cause.player, card.id, 1, cause.reason)
        else:
            play.report(breach(Rule.CARD_CANNOT_HOLD, card=card.id))


@dataclass(frozen=True)
class PayForOutbreak(Effect):
    """So many megacredits, or all there are."""

    amount: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        def lose() -> None:
            lost = min(self.amount, play.me.stock.megacredits)
            play.gain(cause.player, "megacredits", -lost, cause.reason)

        # Its own tags fire before its starting money is there.
        if _played(cause).id == cause.card:
            play.defer(Stage.TILES, lose)
        # An opponent orders the steps so that it also loses what the move pays it.
        elif cause.player != play.mover:
            play.defer(Stage.FEES, lose)
        else:
            lose()


@dataclass(frozen=True)
class CureOrClose(Effect):
    """A disease for a step of TR. With none, the card may be turned over for `closing` steps."""

    closing: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        card, held = cause.card, play.me.resources_on(cause.card)
        if play.me.turned_over == card:
            return
        # The player orders a card's tags, so the diseases that it brought need not be there yet.
        is_clean = held <= _played(cause).tags.count("microbe")
        options = "remove", "flip", "decline"

        def faults(choice: OptionChoice) -> Iterator[Breach]:
            if choice.option not in options:
                yield impossible(Rule.NO_SUCH_OPTION, card=card, allowed=list(options))
            elif choice.option == "remove":
                yield from play.card_shortfall(cause.player, card, 1)
            elif not is_clean:
                yield breach(PromoRule.DISEASE_MUST_GO, card=card)

        # A guess gains no TR that it need not, since TR can have a price.
        listed = options[::-1] if play.guessing else options
        answers = {
            OptionChoice(card=card, option=each): Phrase(f"{card}_{each}") for each in listed
        }
        question = Phrase("option", {"card": card})
        option = play.pick(question, answers, of_kind(OptionChoice, card=card), faults).option
        if option == "remove":
            play.add_to_card(cause.player, card, -1, cause.reason)
            play.raise_rating(cause.player, 1, cause.reason)
        elif option == "flip":
            play.add_to_card(cause.player, card, -held, cause.reason)
            for tag in play.deck.printed[card].tags:
                play.shift(play.own(f"tags.{tag}"), -1, cause.reason)
            play.shift(play.own("tags.event"), 1, cause.reason)
            play.set_own("turned_over", card, cause.reason)
            play.raise_rating(cause.player, self.closing, cause.reason)
