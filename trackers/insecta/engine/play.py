"""A move of Insecta being worked out: the operations on the player's own pieces."""

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Fix, breach
from trackers.core.rules.player_play import PlayerPlay
from trackers.insecta.model.box import MOST_PRINTED
from trackers.insecta.model.breaches import rule_against
from trackers.insecta.model.state import InsectaState, Player
from trackers.insecta.model.vocabulary import Action, Pile


class InsectaPlay(PlayerPlay[InsectaState, Player]):
    def spend(self, action: Action) -> None:
        key = self.own(f"actions.{action}")
        if self.me.actions[action]:
            self.shift(key, -1, Reason("action"))
        else:
            self.report(breach(rule_against(action), Fix(key, 1), action=action))

    def hold(self, pile: Pile, tiles: int, why: Reason) -> None:
        count = min(self.me.held.get(pile, 0) + tiles, MOST_PRINTED)
        self.set_own(f"held.{pile}", count if count > 0 else None, why)

    def shift_pile(self, pile: Pile, tiles: int, why: Reason) -> None:
        """A deck that nobody counted stays uncounted."""
        if pile != "letters":
            self.shift(f"stacks.{pile}", tiles, why)
        elif self.state.deck is not None:
            self.shift("deck", tiles, why)
