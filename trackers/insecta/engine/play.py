"""Insecta's `Play`, with operations on the moving player's actions and tiles."""

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Fix, breach
from trackers.core.rules.player_play import PlayerPlay
from trackers.insecta.model.box import MAX_PRINTED
from trackers.insecta.model.breaches import missing_action_rule
from trackers.insecta.model.state import InsectaState, Player
from trackers.insecta.model.vocabulary import Action, Pile


class InsectaPlay(PlayerPlay[InsectaState, Player]):
    def spend_action(self, action: Action) -> None:
        key = self.own(f"actions.{action}")
        if self.me.actions[action]:
            self.shift(key, -1, Reason("action"))
        else:
            self.report(breach(missing_action_rule(action), Fix(key, 1), action=action))

    def shift_held(self, pile: Pile, amount: int, reason: Reason) -> None:
        count = min(self.me.held.get(pile, 0) + amount, MAX_PRINTED)
        self.set_own(f"held.{pile}", count if count > 0 else None, reason)

    def shift_pile(self, pile: Pile, amount: int, reason: Reason) -> None:
        """Leaves an uncounted deck as None."""
        if pile != "letters":
            self.shift(f"stacks.{pile}", amount, reason)
        elif self.state.deck is not None:
            self.shift("deck", amount, reason)
