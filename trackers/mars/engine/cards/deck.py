"""The cards of a game, by id."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache

from trackers.mars.engine.cards.card import Card, GameEvent, Perk, Trigger
from trackers.mars.model.face import Face
from trackers.mars.model.state import PlayedCard, Player


class Deck:
    def __init__(self, cards: Iterable[Card], from_face: Callable[[str, Face], Card]) -> None:
        self.printed = {card.id: card for card in cards}
        self.from_face = from_face
        self.ids_firing_first = frozenset(
            id
            for id, card in self.printed.items()
            if any(isinstance(perk, Trigger) and perk.fires_first for perk in card.perks)
        )
        self.ids_with: Callable[[type], frozenset[str]] = cache(self._ids_with)

    def ids_of(self, kind: str) -> list[str]:
        return [id for id, card in self.printed.items() if card.kind == kind]

    def cards_of(self, player: Player) -> Iterator[Card]:
        """The corporation, then every played card."""
        if player.corporation and player.corporation not in player.cards:
            yield self.printed[player.corporation]
        for id, played in player.cards.items():
            yield self._resolve(player, id, played)

    def cards_with(self, kind: type[Perk | GameEvent], player: Player) -> list[Card]:
        """The player's cards that have this kind of perk, or watch this kind of event.

        Optimised, since every move calls it.
        """
        ids, corporation = self.ids_with(kind), player.corporation or ""
        owned = player.cards.keys()
        found = [] if owned.isdisjoint(ids) else [id for id in owned if id in ids]
        if corporation in ids and corporation not in found:
            found.insert(0, corporation)
        return [self.printed[id] for id in found if id != player.turned_over] if found else []

    def find_owned(self, player: Player, id: str) -> Card | None:
        if played := player.cards.get(id):
            return self._resolve(player, id, played)
        return self.printed[id] if id == player.corporation else None

    def _resolve(self, player: Player, id: str, played: PlayedCard) -> Card:
        card = self.from_face(id, played.face) if played.face else self.printed[id]
        return card.face_down if id == player.turned_over else card

    def _ids_with(self, kind: type) -> frozenset[str]:
        def fits(perk: Perk) -> bool:
            return isinstance(perk, kind) or (isinstance(perk, Trigger) and kind in perk.watches)

        return frozenset(card.id for card in self.printed.values() if any(map(fits, card.perks)))
