"""A map: its hexagonal spaces, and the milestones and awards printed beside them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal, TypedDict, Unpack, cast

from trackers.mars.model.vocabulary import METALS, Metal

if TYPE_CHECKING:
    from trackers.mars.parts.measures import Measure

Bonus = Literal["steel", "titanium", "plants", "heat", "cards", "ocean"]


@dataclass(frozen=True, kw_only=True)
class Space:
    """`reserved` is the only card that may build here. A tile here costs `cost` more."""

    id: str = ""
    area: Literal["land", "ocean"] = "land"
    bonuses: Mapping[Bonus, int] = field(default_factory=dict)
    cost: int = 0
    volcanic: bool = False
    reserved: str | None = None
    on_mars: bool = True
    adjacent: tuple[str, ...] = ()

    @property
    def metal(self) -> Metal | None:
        return next((metal for metal in METALS if metal in self.bonuses), None)


@dataclass(frozen=True)
class Milestone:
    measure: "Measure"
    at_least: int


@dataclass(frozen=True, kw_only=True)
class Board:
    spaces: Mapping[str, Space]
    milestones: Mapping[str, Milestone]
    awards: Mapping[str, "Measure"]


class Bonuses(TypedDict, total=False):
    steel: int
    titanium: int
    plants: int
    heat: int
    cards: int


def land(**bonuses: Unpack[Bonuses]) -> Space:
    return Space(bonuses=cast(dict[Bonus, int], bonuses))


def ocean(**bonuses: Unpack[Bonuses]) -> Space:
    return replace(land(**bonuses), area="ocean")


def volcano(**bonuses: Unpack[Bonuses]) -> Space:
    return replace(land(**bonuses), volcanic=True)


def lay_out(rows: Sequence[Sequence[Space]]) -> dict[str, Space]:
    """Name the spaces A1, A2, ... and find their neighbours. Rows are centred on each other."""
    # Counted in half hexes, neighbours are 2 apart in a row and 1 apart in the next.
    places = {
        (y, 2 * x - len(row)): replace(space, id=f"{'ABCDEFGHI'[y]}{x + 1}")
        for y, row in enumerate(rows)
        for x, space in enumerate(row)
    }
    around = ((-1, -1), (-1, 1), (0, -2), (0, 2), (1, -1), (1, 1))
    spaces = {}
    for (y, x), space in places.items():
        neighbours = (places.get((y + down, x + right)) for down, right in around)
        spaces[space.id] = replace(space, adjacent=tuple(each.id for each in neighbours if each))
    for card in ("ganymede_colony", "phobos_space_haven"):
        spaces[card] = Space(id=card, reserved=card, on_mars=False)
    return spaces
