"""The cards of a game, by id."""

from collections.abc import Callable, Iterable, Iterator

from trackers.mars.card import Card
from trackers.mars.state import Face, Player


class Deck:
    def __init__(self, cards: Iterable[Card], from_face: Callable[[str, Face], Card]) -> None:
        self.printed = {card.id: card for card in cards}
        self._from_face = from_face

    def cards_of(self, player: Player) -> Iterator[Card]:
        """The corporation, then every played card."""
        if player.corporation:
            yield self.printed[player.corporation]
        for id, played in player.cards.items():
            yield self._from_face(id, played.face) if played.face else self.printed[id]

    def owned(self, player: Player, id: str) -> Card | None:
        if played := player.cards.get(id):
            return self._from_face(id, played.face) if played.face else self.printed[id]
        return self.printed[id] if id == player.corporation else None
