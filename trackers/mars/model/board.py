"""The hexagonal spaces of a map."""

from collections.abc import Mapping, Sequence
from dataclasses import field, replace
from typing import Literal, TypedDict, Unpack, cast

from trackers.core.model.shapes import Record
from trackers.mars.model.vocabulary import METALS, Metal


class Space(Record):
    """`reserved` is the only card that may build here. Placing a tile here costs `cost` M€.

    A bonus is a resource, `cards`, an `ocean` to place, or one that an expansion declares.
    """

    id: str = ""
    area: Literal["land", "ocean"] = "land"
    bonuses: Mapping[str, int] = field(default_factory=dict)
    cost: int = 0
    volcanic: bool = False
    reserved: str | None = None
    on_mars: bool = True
    adjacent: tuple[str, ...] = ()

    @property
    def metal(self) -> Metal | None:
        return next((metal for metal in METALS if metal in self.bonuses), None)


class Bonuses(TypedDict, total=False):
    steel: int
    titanium: int
    plants: int
    energy: int
    heat: int
    cards: int


def land(**bonuses: Unpack[Bonuses]) -> Space:
    return Space(bonuses=cast(dict[str, int], bonuses))


def ocean(**bonuses: Unpack[Bonuses]) -> Space:
    return replace(land(**bonuses), area="ocean")


def volcano(**bonuses: Unpack[Bonuses]) -> Space:
    return replace(land(**bonuses), volcanic=True)


def build_spaces(rows: Sequence[Sequence[Space]]) -> dict[str, Space]:
    """Name the spaces A1, A2, ... and find their neighbours. Rows are centred on each other."""
    # Counted in half hexes, neighbours are 2 apart in a row and 1 apart in the next.
    grid = {
        (y, 2 * x - len(row)): replace(space, id=f"{'ABCDEFGHI'[y]}{x + 1}")
        for y, row in enumerate(rows)
        for x, space in enumerate(row)
    }
    offsets = ((-1, -1), (-1, 1), (0, -2), (0, 2), (1, -1), (1, 1))
    spaces = {}
    for (y, x), space in grid.items():
        neighbours = (grid.get((y + down, x + right)) for down, right in offsets)
        spaces[space.id] = replace(space, adjacent=tuple(each.id for each in neighbours if each))
    for card in ("ganymede_colony", "phobos_space_haven"):
        spaces[card] = Space(id=card, reserved=card, on_mars=False)
    return spaces
