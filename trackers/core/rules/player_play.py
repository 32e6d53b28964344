"""What every game needs to know of the player who is making a move."""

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
        return f"players.{self.player}.{path}"

    def set_own(self, path: str, value: object, why: Reason) -> None:
        self.set(self.own(path), value, why)

    def require_turn(self, **facts: object) -> bool:
        """Whether it is the mover's turn. While it is nobody's, a move is neither in nor out."""
        active = self.state.active_player
        if active not in (None, self.player):
            fix = Fix("active_player", self.player)
            self.report(breach(CoreRule.OUT_OF_TURN, fix, player=active, **facts))
        return active == self.player
