"""The twelve spaces: columns a to c, and rows 1 to 4 from the first player's side."""

from typing import Literal, get_args

Space = Literal["a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3", "a4", "b4", "c4"]
SeatId = Literal["p1", "p2"]

SPACES: tuple[Space, ...] = get_args(Space)
SEATS: tuple[SeatId, ...] = get_args(SeatId)
LANDS = SPACES[3:9]
MAX_STEPS = 2
# Left, centre and right, as their owner sees them.
HOME_SPACES: dict[SeatId, tuple[Space, ...]] = {"p1": ("a1", "b1", "c1"), "p2": ("c4", "b4", "a4")}


def enemy_of(player: str) -> SeatId:
    return "p2" if player == "p1" else "p1"


def side_of(space: Space) -> SeatId:
    return "p1" if space[1] in "12" else "p2"


def distance(start: Space, end: Space) -> int:
    return sum(abs(ord(a) - ord(b)) for a, b in zip(start, end, strict=True))


NEIGHBOURS = {
    space: tuple(other for other in SPACES if distance(space, other) == 1) for space in SPACES
}


def paths_from(start: Space, most_steps: int = MAX_STEPS) -> list[tuple[Space, ...]]:
    """Every path that visits no space twice, shortest first."""
    paths: list[tuple[Space, ...]] = [(start,)]
    for path in paths:
        if len(path) <= most_steps:
            paths += ((*path, step) for step in NEIGHBOURS[path[-1]] if step not in path)
    return paths[1:]
