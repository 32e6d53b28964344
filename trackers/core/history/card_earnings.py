"""What each card earned its owner, computed from the reasons in a game's changes."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from trackers.core.history.log import Step
from trackers.core.model.state import State


@dataclass(frozen=True)
class Earning:
    """The net `amount` that a card added to the number under `key`, its price included.

    `text` is that in words, or null for an amount that would mislead.
    """

    player: str
    card: str
    key: str
    amount: int
    text: str | None = None


def sum_card_earnings(steps: Iterable[Step], is_card: Callable[[str], bool]) -> tuple[Earning, ...]:
    net: Counter[tuple[str, str, str]] = Counter()
    for step in steps:
        for change in step.changes:
            group, player, *_ = *change.key.split("."), ""
            if group != "players" or not type(change.before) is type(change.after) is int:
                continue
            amount = change.after - change.before
            # Skip what an opponent's card took from this player.
            if change.why.source and (amount > 0 or player == step.move.get("player")):
                net[player, change.why.source, change.key] += amount
    return tuple(
        Earning(player, card, key, amount)
        for (player, card, key), amount in net.items()
        if amount and is_card(card)
    )


def cards_held(state: State, is_card: Callable[[str], bool]) -> dict[str, tuple[str, ...]]:
    """Includes cards added by a correction or a position, which no move's reason names."""
    return {
        seat: tuple(
            id
            for pieces in vars(player).values()
            if isinstance(pieces, Mapping)
            for id in pieces
            if is_card(id)
        )
        for seat, player in state.players.items()
    }
