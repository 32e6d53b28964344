"""A move at a table of counters, where a player's rates stand in for their cards."""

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
    """Cards that were entered before do nothing, since those played since would not either."""

    def perks(self, kind: type[P], player: str | None = None) -> list[P]:
        rates = rates_of(self.state.players[player or self.player])
        perks: list[Perk] = [GreeneryDiscount(PLANTS_PER_GREENERY - rates.greenery)]
        if rates.keeps_energy:
            perks.append(KeepsEnergy())
        return [perk for perk in perks if isinstance(perk, kind)]

    def announce(self, game_event: GameEvent, by: str | None = None) -> None:
        pass


def update_rates(play: MarsPlay, seat: str, reason: Reason) -> None:
    """From the player's cards, unless better ones were set for cards that were never entered.

    A ruling party's policy is left out, since nothing would end it.
    """
    player = play.state.players[seat]
    perks = [perk for card in play.deck.cards_of(player) for perk in card.perks]
    kept, usual = player.as_type(CountingPlayer).rates or Rates(), Rates()
    worth = {each: usual[each] for each in ("steel", "titanium", "plants", "heat")}
    for perk in perks:
        if isinstance(perk, MetalWorthMore):
            worth[perk.metal] += 1
        elif isinstance(perk, PaymentMethod) and perk.currency in worth:
            worth[perk.currency] = perk.worth
    saved = sum(perk.plants for perk in perks if isinstance(perk, GreeneryDiscount))
    rates = Rates(
        **{each: max(figure, kept[each]) for each, figure in worth.items()},
        greenery=min(usual.greenery - saved, kept.greenery),
        keeps_energy=kept.keeps_energy or any(isinstance(perk, KeepsEnergy) for perk in perks),
    )
    play.set(f"players.{seat}.rates", rates, reason)
