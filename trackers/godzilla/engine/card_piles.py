"""Moving cards between hand, deck, discards and Enhancements. Each kaiju always has 30."""

from typing import Literal

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Phrase, impossible
from trackers.core.rules.ask import of_kind
from trackers.godzilla.engine.play import GodzillaPlay
from trackers.godzilla.model.breaches import Rule
from trackers.godzilla.model.choices import EnhancementChoice

Pile = Literal["hand", "deck", "discards", "removed"]


def transfer(
    play: GodzillaPlay, seat: str, count: int, source: Pile, destination: Pile, reason: Reason
) -> None:
    """Moves `count` cards, or all of them if the source has fewer."""
    count = min(count, getattr(play.state.players[seat], source))
    play.shift(f"players.{seat}.{source}", -count, reason)
    play.shift(f"players.{seat}.{destination}", count, reason)


def take_from_deck(play: GodzillaPlay, seat: str, count: int, reason: Reason) -> int:
    """Returns the number taken. An empty deck is reshuffled at once, without those cards."""
    player = play.state.players[seat]
    taken = min(count, player.deck)
    play.shift(f"players.{seat}.deck", -taken, reason)
    if not (count and taken == player.deck and player.discards):
        return taken
    play.show("reshuffle", player=seat, count=player.discards)
    transfer(play, seat, player.discards, "discards", "deck", Reason("reshuffle"))
    return taken + take_from_deck(play, seat, count - taken, reason)


def draw(play: GodzillaPlay, seat: str, count: int, reason: Reason) -> None:
    if drawn := take_from_deck(play, seat, count, reason):
        play.shift(f"players.{seat}.hand", drawn, reason)
        play.show("draw", player=seat, count=drawn)


def take_from_hand(play: GodzillaPlay, reason: Reason) -> None:
    """If the state shows an empty hand, it was miscounted: take the card from another pile."""
    play.report(*play.hand_breaches(1))
    for pile in ("hand", "deck", "discards"):
        if getattr(play.me, pile):
            play.shift(play.own(pile), -1, reason)
            return
    play.refuse(Rule.NO_CARDS_LEFT, player=play.player)


def discard_enhancement(play: GodzillaPlay, seat: str, card: str, reason: Reason) -> None:
    remaining = list(play.state.players[seat].enhancements)
    if card not in remaining:
        play.refuse(Rule.NO_SUCH_ENHANCEMENT, player=seat, card=card)
    remaining.remove(card)
    play.set(f"players.{seat}.enhancements", tuple(remaining), reason)
    play.shift(f"players.{seat}.discards", 1, reason)
    play.show("enhancement_lost", player=seat, card=card)


def lose_enhancements(play: GodzillaPlay, seat: str, count: int, reason: Reason) -> None:
    """Discards `count` of a kaiju's Enhancements, and asks which."""
    for _ in range(min(count, len(play.state.players[seat].enhancements))):
        discard_enhancement(play, seat, _ask_which_enhancement(play, seat), reason)


def _ask_which_enhancement(play: GodzillaPlay, seat: str) -> str:
    cards = play.state.players[seat].enhancements
    return play.pick(
        Phrase("lose_enhancement", {"player": seat}),
        {
            EnhancementChoice(player=seat, card=card): Phrase("card", {"card": card})
            for card in cards
        },
        of_kind(EnhancementChoice, player=seat),
        lambda choice: (
            []
            if choice.card in cards
            else [impossible(Rule.NO_SUCH_ENHANCEMENT, player=seat, card=choice.card)]
        ),
    ).card
