"""A `Play` that knows which player is moving. Each game subclasses it."""

from typing import Generic, TypeVar, cast

from trackers.core.model.moves import Move
from trackers.core.model.state import Reason, S, Seat
from trackers.core.model.verdict import CoreRule, Fix, breach
from trackers.core.rules.play import Play

P = TypeVar("P", bound=Seat)


class PlayerPlay(Play[S], Generic[S, P]):
    def __init__(self, state: S, move: Move) -> None:
        assert move.player, "Only a correction has no player."
        super().__init__(state, move)
        self.player = move.player

    @property
    def me(self) -> P:
        return cast(P, self.state.players[self.player])

    def own(self, path: str) -> str:
        """The key of one of the moving player's values."""
        return f"players.{self.player}.{path}"

    def set_own(self, path: str, value: object, why: Reason) -> None:
        self.set(self.own(path), value, why)

    def require_turn(self, **facts: object) -> bool:
        """Report a move out of turn. Returns False, with no breach, if it is nobody's turn."""
        active = self.state.active_player
        if active not in (None, self.player):
            fix = Fix("active_player", self.player)
            self.report(breach(CoreRule.OUT_OF_TURN, fix, player=active, **facts))
        return active == self.player
