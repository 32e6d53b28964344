"""The twelve spaces: columns a to c, and rows 1 to 4 from the first player's side."""

from typing import Literal, get_args

Space = Literal["a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3", "a4", "b4", "c4"]
SeatId = Literal["p1", "p2"]

SPACES: tuple[Space, ...] = get_args(Space)
SEATS: tuple[SeatId, ...] = get_args(SeatId)
LANDS = SPACES[3:9]
# Left, centre and right, as their owner sees them.
HOME: dict[SeatId, tuple[Space, ...]] = {"p1": ("a1", "b1", "c1"), "p2": ("c4", "b4", "a4")}


def enemy_of(player: str) -> SeatId:
    return "p2" if player == "p1" else "p1"


def side_of(space: Space) -> SeatId:
    return "p1" if space[1] in "12" else "p2"


def distance(one: Space, other: Space) -> int:
    return sum(abs(ord(a) - ord(b)) for a, b in zip(one, other, strict=True))


NEIGHBOURS = {one: tuple(each for each in SPACES if distance(one, each) == 1) for one in SPACES}


def paths_from(start: Space) -> list[tuple[Space, ...]]:
    """Every way to go one or two steps."""
    short: list[tuple[Space, ...]] = [(start, step) for step in NEIGHBOURS[start]]
    return short + [(*path, end) for path in short for end in NEIGHBOURS[path[1]] if end != start]
