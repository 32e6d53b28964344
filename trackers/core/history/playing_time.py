"""How long a game took, and each player's share, from the times of the log's entries."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise
from typing import Any

from trackers.core.game import CORE_MOVES, Game
from trackers.core.history.log import Entry
from trackers.core.model.shapes import PlayerId

# A longer gap between two entries is a break, such as dinner. docs/app.md gives this limit.
LONGEST_PAUSE_SECONDS = 15 * 60


@dataclass(frozen=True)
class PlayingTime:
    """In seconds, without any gap of more than 15 minutes between two entries.

    The time up to a move belongs to the player who made it.
    """

    total: int
    players: Mapping[PlayerId, int]


def playing_time(game: Game[Any], seats: Iterable[str], log: Sequence[Entry]) -> PlayingTime:
    """The time up to a correction or a shared move goes to whoever moves next."""
    anyones_moves = {move.type for move in CORE_MOVES} | game.shared_moves
    players, total, unassigned = dict.fromkeys(seats, 0), 0, 0
    for previous, entry in pairwise(log):
        seconds = _seconds_between(previous.at, entry.at)
        if 0 < seconds <= LONGEST_PAUSE_SECONDS:
            total += seconds
            unassigned += seconds
        move = entry.move if entry.kind == "move" and entry.move else {}
        if move.get("player") in players and move["type"] not in anyones_moves:
            players[move["player"]] += unassigned
            unassigned = 0
    return PlayingTime(total, players)


def _seconds_between(start: str, end: str) -> int:
    """An import checks only the form of a time, so it may be impossible, such as month 13."""
    try:
        return int((datetime.fromisoformat(end) - datetime.fromisoformat(start)).total_seconds())
    except ValueError:
        return 0
