"""The score, in one shape for all games."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from trackers.core.model.shapes import Count, Id, PlayerId
from trackers.core.model.verdict import Phrase


@dataclass(frozen=True)
class Points:
    """One line of the breakdown: what a card, an award or the like adds to a part of the score."""

    player: PlayerId
    part: Id
    points: int
    source: Id | None = None


@dataclass(frozen=True)
class Score:
    """`winners` is empty until the score is final. The last three fields come from the state.

    `grounds` explain the result where the points alone do not. In a game whose points are hidden
    until the end, `held` is each player's number of cards that will score.
    """

    final: bool
    scores: Mapping[PlayerId, Mapping[Id, int]]
    winners: tuple[PlayerId, ...]
    breakdown: tuple[Points, ...] = ()
    grounds: tuple[Phrase, ...] = ()
    held: Mapping[PlayerId, int] | None = None
    overruled: Count = 0
    house_rules: tuple[Id, ...] = ()
    backfilling: bool = False


@dataclass(frozen=True)
class Standing:
    """The players' progress in a race for points. `figures` is empty if the rules cannot count it.

    `ahead` lists the players who have reached `needs` or, if that is null, who have the most.
    """

    part: Id
    source: Id
    figures: Mapping[PlayerId, int]
    ahead: tuple[PlayerId, ...]
    needs: int | None = None


def sum_points(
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


def find_winners(
    scores: Mapping[str, Mapping[str, int]], **tie_breaks: Mapping[str, int]
) -> tuple[tuple[str, ...], tuple[Phrase, ...]]:
    """The winners and, after a tie on points, the grounds. A tie-break has a figure per player.

    Tie-breaks are tried in order, and the highest figure wins. The deciding one gives the ground
    `tie_<name>`, with the `points`, the winning `player`, their figure (`best`) and the `next`.
    """
    tied = leaders({seat: (parts["total"],) for seat, parts in scores.items()})
    if len(tied) == 1:
        return tied, ()
    points = scores[tied[0]]["total"]
    for name, figures in tie_breaks.items():
        *_, second, best = sorted(figures[seat] for seat in tied)
        tied = leaders({seat: (figures[seat],) for seat in tied})
        if len(tied) == 1:
            facts = {"points": points, "player": tied[0], "best": best, "next": second}
            return tied, (Phrase(f"tie_{name}", facts),)
    return tied, (Phrase("tie_stands", {"points": points}),)


def held_in(score: Score | None) -> Mapping[str, int] | None:
    return score.held if score else None


def totals_in(score: Score | None) -> dict[str, int] | None:
    return {seat: parts.get("total", 0) for seat, parts in score.scores.items()} if score else None
