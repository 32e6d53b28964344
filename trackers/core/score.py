"""The score, in one shape for all games."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from trackers.core.shapes import Count, Id, PlayerId


@dataclass(frozen=True)
class Points:
    """One line of the breakdown: what a card, an award or the like adds to a part of the score."""

    player: PlayerId
    part: Id
    points: int
    source: Id | None = None


@dataclass(frozen=True)
class Score:
    """`winners` is empty until the score is final. The last three fields are the state's."""

    final: bool
    scores: Mapping[PlayerId, Mapping[Id, int]]
    winners: tuple[PlayerId, ...]
    breakdown: tuple[Points, ...] = ()
    overruled: Count = 0
    house_rules: tuple[Id, ...] = ()
    backfilling: bool = False


def totals(
    players: Iterable[str], parts: Sequence[str], breakdown: Iterable[Points]
) -> dict[str, dict[str, int]]:
    scores = {player: dict.fromkeys((*parts, "total"), 0) for player in players}
    for line in breakdown:
        scores[line.player][line.part] += line.points
        scores[line.player]["total"] += line.points
    return scores


def leaders(ranks: Mapping[str, tuple[int, ...]]) -> tuple[str, ...]:
    """Everyone with the highest rank: a figure, followed by its tie-breaks."""
    best = max(ranks.values(), default=())
    return tuple(player for player, rank in ranks.items() if rank == best)


def totals_in(score: Score | None) -> dict[str, int] | None:
    return {seat: parts.get("total", 0) for seat, parts in score.scores.items()} if score else None
