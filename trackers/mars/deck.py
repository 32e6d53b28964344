"""The cards of a game, by id."""

from collections.abc import Iterable, Iterator

from trackers.mars.card import Card
from trackers.mars.state import Player


class Deck:
    def __init__(self, cards: Iterable[Card]) -> None:
        self.printed = {card.id: card for card in cards}

    def cards_of(self, player: Player) -> Iterator[Card]:
        """The corporation, then every played card."""
        if player.corporation:
            yield self.printed[player.corporation]
        for card in player.cards:
            yield self.printed[card]

    def owned(self, player: Player, card: str) -> Card | None:
        return self.printed[card] if card == player.corporation or card in player.cards else None
