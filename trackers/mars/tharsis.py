"""The spaces of the Tharsis map, row by row from the north."""

from typing import TypedDict, Unpack, cast

from trackers.mars.board import Bonus, Space, lay_out


class Bonuses(TypedDict, total=False):
    steel: int
    titanium: int
    plants: int
    cards: int


def land(**bonuses: Unpack[Bonuses]) -> Space:
    return Space(bonuses=cast(dict[Bonus, int], bonuses))


def ocean(**bonuses: Unpack[Bonuses]) -> Space:
    return Space(area="ocean", bonuses=land(**bonuses).bonuses)


def volcano(**bonuses: Unpack[Bonuses]) -> Space:
    return Space(volcanic=True, bonuses=land(**bonuses).bonuses)


NOCTIS_CITY = Space(reserved="noctis_city", bonuses={"plants": 2})

THARSIS = lay_out([
    [land(steel=2), ocean(steel=2), land(), ocean(cards=1), ocean()],
    [land(), volcano(steel=1), land(), land(), land(), ocean(cards=2)],
    [volcano(cards=1), land(), land(), land(), land(), land(), land(steel=1)],
    [volcano(plants=1, titanium=1), land(plants=1), land(plants=1), land(plants=1), land(plants=2),
     land(plants=1), land(plants=1), ocean(plants=2)],
    [volcano(plants=2), land(plants=2), NOCTIS_CITY, ocean(plants=2), ocean(plants=2),
     ocean(plants=2), land(plants=2), land(plants=2), land(plants=2)],
    [land(plants=1), land(plants=2), land(plants=1), land(plants=1), land(plants=1),
     ocean(plants=1), ocean(plants=1), ocean(plants=1)],
    [land(), land(), land(), land(), land(), land(plants=1), land()],
    [land(steel=2), land(), land(cards=1), land(cards=1), land(), land(titanium=1)],
    [land(steel=1), land(steel=2), land(), land(), ocean(titanium=2)],
])  # fmt: skip
