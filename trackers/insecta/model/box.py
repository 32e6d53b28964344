"""What a group has read off its own copy of the game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from trackers.core.model.box import TimestampedBox
from trackers.core.model.shapes import ONE_LINE, Between, Id, Length, Matching
from trackers.insecta.model.vocabulary import (
    CONTINENTS,
    MOST_FRAGMENT_POINTS,
    MOST_SPACES,
    MOST_STEPS,
    Action,
    Continent,
    Researcher,
    Slot,
)

MOST_PRINTED = 99
Few = Annotated[int, Between(0, MOST_PRINTED)]
Space = Annotated[int, Between(1, MOST_SPACES)]
Step = Annotated[int, Between(1, MOST_STEPS)]
Numeral = Annotated[str, Matching(r"[1-9][0-9]?", "not_a_numeral")]
_CONTINENT = "|".join(CONTINENTS)
Arrow = Annotated[str, Matching(f"({_CONTINENT})_({_CONTINENT})", "not_an_arrow")]


@dataclass(frozen=True, kw_only=True)
class Actions:
    travel: Few = 0
    red_seal: Few = 0
    blue_seal: Few = 0
    collect: Few = 0
    magnifier_2: Few = 0
    magnifier_3: Few = 0
    medal: Few = 0

    def __getitem__(self, action: Action) -> int:
        count: int = getattr(self, action)
        return count


@dataclass(frozen=True, kw_only=True)
class Grant(Actions):
    """What an action space, a step of a ladder or a power gives.

    Each of `searches` takes an insect from that continent, wherever the pawn is. `note` is for
    an effect that the players carry out themselves.
    """

    points: Few = 0
    fragments: Few = 0
    searches: Annotated[tuple[Continent, ...], Length(0, len(CONTINENTS))] = ()
    note: Annotated[str, Length(0, 80), ONE_LINE] = ""


@dataclass(frozen=True, kw_only=True)
class SeasonTile:
    """The face for so many `players`. It has `size` spaces, numbered from the top."""

    players: Annotated[int, Between(2, 4)]
    size: Space | None = None
    spaces: Mapping[Numeral, Grant] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Ladder:
    """Steps count from the foot, and `numbers` are those printed on them.

    Only the steps that somebody has reached are known, and `size` once somebody has passed the top.
    """

    size: Step | None = None
    numbers: Mapping[Numeral, Few] = field(default_factory=dict)
    bonuses: Mapping[Numeral, Grant] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class ResearcherTile:
    start: Continent | None = None
    powers: Mapping[Slot, Grant] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Box(TimestampedBox):
    """Each game draws its own season tiles and ladders, so the box keeps every one it has met.

    `arrows` are named from and to, as in `asia_europe`. `fragments` gives the points for a count.
    """

    season_tiles: Mapping[Id, SeasonTile] = field(default_factory=dict)
    ladders: Mapping[Id, Ladder] = field(default_factory=dict)
    researchers: Mapping[Researcher, ResearcherTile] = field(default_factory=dict)
    arrows: Mapping[Arrow, bool] = field(default_factory=dict)
    fragments: Mapping[Numeral, Annotated[int, Between(1, MOST_FRAGMENT_POINTS)]] = field(
        default_factory=dict
    )
