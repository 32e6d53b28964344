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
    """`winners` is empty until the score is final. The last three fields are the state's.

    `grounds` say why the game came out as it did, where the points alone do not. In a game whose
    points lie face down until the end, `held` counts each player's cards that will score.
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
    """Where everyone stands in a race for points. It has no `figures` if the rules cannot count it.

    `ahead` are those who have what it `needs` or, where it needs no set figure, the most.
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
    """The winners, and the grounds if they tied on points. A tie-break is a figure for each player.

    They are tried in order, and the highest wins. The one that decides gives the ground
    `tie_<name>`, with the `points`, the winning `player`, their figure (`best`) and the `next`.
    """
    level = leaders({seat: (parts["total"],) for seat, parts in scores.items()})
    if len(level) == 1:
        return level, ()
    points = scores[level[0]]["total"]
    for name, figures in tie_breaks.items():
        *_, second, best = sorted(figures[seat] for seat in level)
        level = leaders({seat: (figures[seat],) for seat in level})
        if len(level) == 1:
            facts = {"points": points, "player": level[0], "best": best, "next": second}
            return level, (Phrase(f"tie_{name}", facts),)
    return level, (Phrase("tie_stands", {"points": points}),)


def held_in(score: Score | None) -> Mapping[str, int] | None:
    return score.held if score else None


def totals_in(score: Score | None) -> dict[str, int] | None:
    return {seat: parts.get("total", 0) for seat, parts in score.scores.items()} if score else None
