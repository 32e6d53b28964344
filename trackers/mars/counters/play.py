"""The `MarsPlay` for a table of counters, where a player's rates replace their cards."""

from trackers.core.model.state import Reason
from trackers.mars.counters.shapes import CountingPlayer, Rates, rates_of
from trackers.mars.engine.cards.card import GameEvent, Perk
from trackers.mars.engine.cards.perks import (
    GreeneryDiscount,
    KeepsEnergy,
    MetalWorthMore,
    PaymentMethod,
)
from trackers.mars.engine.play import MarsPlay, P
from trackers.mars.engine.turn.generation import PLANTS_PER_GREENERY


class CountingPlay(MarsPlay):
    """Ignores the cards in the state, since cards played later are not entered either."""

    def perks(self, kind: type[P], player: str | None = None) -> list[P]:
        rates = rates_of(self.state.players[player or self.player])
        perks: list[Perk] = [GreeneryDiscount(PLANTS_PER_GREENERY - rates.greenery)]
        if rates.keeps_energy:
            perks.append(KeepsEnergy())
        return [perk for perk in perks if isinstance(perk, kind)]

    def announce(self, game_event: GameEvent, by: str | None = None) -> None:
        pass


def update_rates(play: MarsPlay, seat: str, reason: Reason) -> None:
    """Derive the rates from the player's cards, but keep any better rate that was set by hand.

    Table perks are ignored, since a table of counters would never end them.
    """
    player = play.state.players[seat]
    perks = [perk for card in play.deck.cards_of(player) for perk in card.perks]
    current, defaults = player.as_type(CountingPlayer).rates or Rates(), Rates()
    worth = {resource: defaults[resource] for resource in ("steel", "titanium", "plants", "heat")}
    for perk in perks:
        if isinstance(perk, MetalWorthMore):
            worth[perk.metal] += 1
        elif isinstance(perk, PaymentMethod) and perk.currency in worth:
            worth[perk.currency] = perk.worth
    discount = sum(perk.plants for perk in perks if isinstance(perk, GreeneryDiscount))
    rates = Rates(
        **{resource: max(figure, current[resource]) for resource, figure in worth.items()},
        greenery=min(defaults.greenery - discount, current.greenery),
        keeps_energy=current.keeps_energy or any(isinstance(perk, KeepsEnergy) for perk in perks),
    )
    play.set(f"players.{seat}.rates", rates, reason)
