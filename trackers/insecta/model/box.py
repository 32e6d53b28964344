"""The printed values that a group typed in from its own copy of the game."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated

from trackers.core.model.box import TimestampedBox
from trackers.core.model.shapes import ONE_LINE, Between, Id, Length, Matching, Record
from trackers.insecta.model.vocabulary import (
    CONTINENTS,
    MAX_FRAGMENT_POINTS,
    MAX_SPACES,
    MAX_STEPS,
    Action,
    Continent,
    Researcher,
    Slot,
)

MAX_PRINTED = 99
Amount = Annotated[int, Between(0, MAX_PRINTED)]
Space = Annotated[int, Between(1, MAX_SPACES)]
Step = Annotated[int, Between(1, MAX_STEPS)]
Numeral = Annotated[str, Matching(r"[1-9][0-9]?", "not_a_numeral")]
_CONTINENT = "|".join(CONTINENTS)
Arrow = Annotated[str, Matching(f"({_CONTINENT})_({_CONTINENT})", "not_an_arrow")]


class Actions(Record):
    travel: Amount = 0
    red_seal: Amount = 0
    blue_seal: Amount = 0
    collect: Amount = 0
    magnifier_2: Amount = 0
    magnifier_3: Amount = 0
    medal: Amount = 0

    def __getitem__(self, action: Action) -> int:
        count: int = getattr(self, action)
        return count


class Grant(Actions):
    """The reward of an action space, a ladder's step or a power.

    Each of `searches` takes an insect from that continent, wherever the pawn is. `note` describes
    an effect that the players apply by hand.
    """

    points: Amount = 0
    fragments: Amount = 0
    searches: Annotated[tuple[Continent, ...], Length(0, len(CONTINENTS))] = ()
    note: Annotated[str, Length(0, 80), ONE_LINE] = ""


class SeasonTile(Record):
    """The tile's face for this number of `players`. Its `size` spaces count from the top."""

    players: Annotated[int, Between(2, 4)]
    size: Space | None = None
    spaces: Mapping[Numeral, Grant] = field(default_factory=dict)


class Ladder(Record):
    """Steps count from the bottom. `numbers` has the number printed on each step.

    A step is known once a player has reached it, and `size` once a player has passed the top.
    """

    size: Step | None = None
    numbers: Mapping[Numeral, Amount] = field(default_factory=dict)
    bonuses: Mapping[Numeral, Grant] = field(default_factory=dict)


class ResearcherTile(Record):
    start: Continent | None = None
    powers: Mapping[Slot, Grant] = field(default_factory=dict)


class Box(TimestampedBox):
    """Each game draws its own season tiles and ladders, so the box stores all that were entered.

    A key of `arrows` is origin and destination, as in `asia_europe`. `fragments` maps a count of
    fragments to its points.
    """

    season_tiles: Mapping[Id, SeasonTile] = field(default_factory=dict)
    ladders: Mapping[Id, Ladder] = field(default_factory=dict)
    researchers: Mapping[Researcher, ResearcherTile] = field(default_factory=dict)
    arrows: Mapping[Arrow, bool] = field(default_factory=dict)
    fragments: Mapping[Numeral, Annotated[int, Between(1, MAX_FRAGMENT_POINTS)]] = field(
        default_factory=dict
    )
