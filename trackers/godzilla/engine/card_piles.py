"""Cards going from pile to pile. None is ever made or lost, so each kaiju keeps its 30."""

from typing import Literal

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Phrase, impossible
from trackers.core.rules.ask import of_kind
from trackers.godzilla.engine.play import GodzillaPlay
from trackers.godzilla.model.breaches import Rule
from trackers.godzilla.model.choices import EnhancementChoice

Pile = Literal["hand", "deck", "discards", "removed"]


def transfer(
    play: GodzillaPlay, seat: str, count: int, source: Pile, to: Pile, why: Reason
) -> None:
    """Moves so many cards, or as many as there are."""
    count = min(count, getattr(play.state.players[seat], source))
    play.shift(f"players.{seat}.{source}", -count, why)
    play.shift(f"players.{seat}.{to}", count, why)


def take_from_deck(play: GodzillaPlay, seat: str, count: int, why: Reason) -> int:
    """How many came off the top. A deck that runs out is made anew at once, without them."""
    own = play.state.players[seat]
    first = min(count, own.deck)
    play.shift(f"players.{seat}.deck", -first, why)
    if not (count and first == own.deck and own.discards):
        return first
    play.show("reshuffle", player=seat, count=own.discards)
    transfer(play, seat, own.discards, "discards", "deck", Reason("reshuffle"))
    return first + take_from_deck(play, seat, count - first, why)


def draw(play: GodzillaPlay, seat: str, count: int, why: Reason) -> None:
    if drawn := take_from_deck(play, seat, count, why):
        play.shift(f"players.{seat}.hand", drawn, why)
        play.show("draw", player=seat, count=drawn)


def take_from_hand(play: GodzillaPlay, why: Reason) -> None:
    """If the books show an empty hand, they must have the card in another pile."""
    play.report(*play.hand_faults(1))
    for pile in ("hand", "deck", "discards"):
        if getattr(play.me, pile):
            play.shift(play.own(f"{pile}"), -1, why)
            return
    play.refuse(Rule.NO_CARDS_LEFT, player=play.player)


def discard_enhancement(play: GodzillaPlay, seat: str, card: str, why: Reason) -> None:
    kept = list(play.state.players[seat].enhancements)
    if card not in kept:
        play.refuse(Rule.NO_SUCH_ENHANCEMENT, player=seat, card=card)
    kept.remove(card)
    play.set(f"players.{seat}.enhancements", tuple(kept), why)
    play.shift(f"players.{seat}.discards", 1, why)
    play.show("enhancement_lost", player=seat, card=card)


def strip(play: GodzillaPlay, seat: str, count: int, why: Reason) -> None:
    """Discards so many of a kaiju's Enhancements, asking which."""
    for _ in range(min(count, len(play.state.players[seat].enhancements))):
        discard_enhancement(play, seat, _which_enhancement(play, seat), why)


def _which_enhancement(play: GodzillaPlay, seat: str) -> str:
    cards = play.state.players[seat].enhancements
    return play.pick(
        Phrase("lose_enhancement", {"player": seat}),
        {EnhancementChoice(player=seat, card=c): Phrase("card", {"card": c}) for c in cards},
        of_kind(EnhancementChoice, player=seat),
        lambda choice: (
            []
            if choice.card in cards
            else [impossible(Rule.NO_SUCH_ENHANCEMENT, player=seat, card=choice.card)]
        ),
    ).card
