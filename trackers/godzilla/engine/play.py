"""Tokyo Clash's `Play`, with operations on energy and damage."""

from collections.abc import Iterator

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Fix, breach, impossible
from trackers.core.rules.player_play import PlayerPlay
from trackers.godzilla.model.breaches import Rule
from trackers.godzilla.model.state import MAX_HITS, GodzillaState, Hit, Player


class GodzillaPlay(PlayerPlay[GodzillaState, Player]):
    def gain_energy(self, seat: str, amount: int, reason: Reason) -> None:
        cap, energy = self.state.box.energy_cap, self.state.players[seat].energy
        if cap is not None and amount > max(cap - energy, 0):
            amount = max(cap - energy, 0)
            self.show("energy_capped", player=seat, cap=cap)
        self.shift(f"players.{seat}.energy", amount, reason)

    def lose_energy(self, seat: str, amount: int, reason: Reason) -> None:
        """Stops at 0. Unlike a cost, it records no shortfall."""
        self.shift(f"players.{seat}.energy", -min(amount, self.state.players[seat].energy), reason)

    def deal_damage(self, hit: Hit) -> None:
        if len(self.state.hits) >= MAX_HITS:
            self.refuse(Rule.DAMAGE_UNANSWERED, player=self.state.hits[0].target)
        self.set("hits", (*self.state.hits, hit), Reason("damage"))

    def hand_breaches(self, needs: int) -> Iterator[Breach]:
        if self.me.hand < needs:
            fix = Fix(self.own("hand"), needs)
            yield breach(Rule.HAND_TOO_SMALL, fix, needs=needs, has=self.me.hand)


def opponent_breaches(player: str | None, *others: str) -> Iterator[Breach]:
    if player in others:
        yield impossible(Rule.NOT_AN_OPPONENT, player=player)
