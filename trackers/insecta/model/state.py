"""Everything that all players can see in a game of Insecta."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Literal

from trackers.core.model.shapes import (
    MAX_NUMBER,
    Between,
    Count,
    Id,
    Length,
    Matching,
    PlayerId,
    Record,
)
from trackers.core.model.state import Seat, State
from trackers.insecta.model.box import MAX_PRINTED, Actions, Amount, Box, SeasonTile, Space
from trackers.insecta.model.vocabulary import (
    DISPLAY_SIZE,
    INSECTS_PER_CONTINENT,
    MAX_STEPS,
    SLOTS,
    Camp,
    Continent,
    MedalColour,
    Phase,
    Pile,
    Researcher,
    Season,
    Slot,
    TileKind,
)

# "x,y", counted from the first tile: x to the right and y downward.
Cell = Annotated[str, Matching(r"(0|-?[1-9]),(0|-?[1-9])", "not_a_cell")]
Track = Annotated[int, Between(0, 999)]
# In order from the top. None means that the colour was not entered.
MedalColours = Annotated[tuple[MedalColour | None, ...], Length(len(SLOTS), len(SLOTS))]


class Tile(Record):
    """An insect has a `continent`. A letter with `points` has been scored and lies face down."""

    kind: TileKind
    continent: Continent | None = None
    favourite: bool = False
    points: Amount | None = None


class Player(Seat):
    """`last_space` sets the player's place in this round's order, and `space` in the next.

    `held` counts the tiles taken this turn and not yet placed. `medals` has the marker's step on
    each ladder. A power missing from `powers` is still covered. `score` is derived: the total if
    the game ended now.

    `counted` is the number of tiles placed, at the depth of counters. After a switch to full depth
    it applies until `collection` has as many tiles.
    """

    researcher: Researcher | None = None
    camp: Camp | None = None
    last_space: Space = 1
    space: Space | None = None
    done: bool = False
    actions: Actions = field(default_factory=Actions)
    held: Mapping[Pile, Annotated[int, Between(1, MAX_PRINTED)]] = field(default_factory=dict)
    collection: Mapping[Cell, Tile] = field(default_factory=dict)
    counted: Mapping[TileKind, Amount] = field(default_factory=dict)
    medals: Mapping[Slot, Annotated[int, Between(0, MAX_STEPS)]] = field(default_factory=dict)
    powers: Mapping[Slot, Literal["ready", "used"]] = field(default_factory=dict)
    track: Track = 0
    fragments: Amount = 0
    score: Count = 0

    def tiles(self, kind: TileKind) -> list[Tile]:
        return [tile for tile in self.collection.values() if tile.kind == kind]

    def placed_count(self, kind: TileKind) -> int:
        return self.counted.get(kind, len(self.tiles(kind)))


class InsectaState(State):
    """`season_tiles` and `ladders` say which of the box's tiles were drawn for this game.

    `deck` is the number of face-down letters, if the players counted them. `season` and
    `last_round` are derived. `tie_winner` is the player who wins a tie by the group's rulebook.
    """

    players: Mapping[PlayerId, Player]
    phase: Phase = "setup"
    round: Annotated[int, Between(1, MAX_NUMBER)] = 1
    season: Season = "spring_summer"
    last_round: bool = False
    stacks: Mapping[Camp, Annotated[int, Between(0, INSECTS_PER_CONTINENT)]]
    deck: Track | None = None
    display: Annotated[int, Between(0, DISPLAY_SIZE)] = DISPLAY_SIZE
    medal_colours: MedalColours | None = None
    season_tiles: Mapping[Season, Id] = field(default_factory=dict)
    ladders: Mapping[Slot, Id] = field(default_factory=dict)
    side_contact: bool = False
    tie_winner: PlayerId | None = None
    box: Box = field(default_factory=Box)

    @property
    def season_tile(self) -> SeasonTile | None:
        return self.box.season_tiles.get(self.season_tiles.get(self.season, ""))
