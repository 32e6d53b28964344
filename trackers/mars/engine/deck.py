"""The cards of a game, by id."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache

from trackers.mars.engine.card import Card, Perk
from trackers.mars.model.state import Face, Player


class Deck:
    def __init__(self, cards: Iterable[Card], from_face: Callable[[str, Face], Card]) -> None:
        self.printed = {card.id: card for card in cards}
        self._from_face = from_face
        self._with_perk: Callable[[type], frozenset[str]] = cache(self._ids_with_perk)

    def cards_of(self, player: Player) -> Iterator[Card]:
        """The corporation, then every played card."""
        if player.corporation:
            yield self.printed[player.corporation]
        for id, played in player.cards.items():
            yield self._from_face(id, played.face) if played.face else self.printed[id]

    def cards_with(self, kind: type[Perk], player: Player) -> list[Card]:
        """Those of `cards_of` that have such a perk. Every move asks this, of many cards."""
        ids = filter(self._with_perk(kind).__contains__, (player.corporation or "", *player.cards))
        return [card for id in ids if (card := self.owned(player, id))]

    def owned(self, player: Player, id: str) -> Card | None:
        if played := player.cards.get(id):
            return self._from_face(id, played.face) if played.face else self.printed[id]
        return self.printed[id] if id == player.corporation else None

    def _ids_with_perk(self, kind: type[Perk]) -> frozenset[str]:
        cards = self.printed.values()
        return frozenset(c.id for c in cards if any(isinstance(perk, kind) for perk in c.perks))
