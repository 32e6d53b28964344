"""Everything that the table can see in a game of Mars."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from trackers.core.shapes import MOST, Between, Count, Id, Length, Matching, Name, PlayerId
from trackers.core.state import Seat, State
from trackers.mars.model.vocabulary import (
    CardResource,
    Parameter,
    Phase,
    ProjectKind,
    Tag,
    TileKind,
)

TRACKS: dict[Parameter, Between] = {
    "temperature": Between(-30, 8, step=2),
    "oxygen": Between(0, 14),
    "oceans": Between(0, 9),
}
BoardId = Literal["tharsis", "hellas", "elysium"]
SoloGoal = Literal["terraforming", "rating"]
Owner = Annotated[str, Matching(r"p[1-9]|neutral", "not_a_player")]
Printed = Annotated[int, Between(-99, 99)]
Steps = Annotated[int, Between(0, 9)]


class Figures:
    """Named numbers that rules also look up by a name they were given."""

    def __getitem__(self, name: str) -> int:
        figure: int = getattr(self, name)
        return figure


@dataclass(frozen=True, kw_only=True)
class Stock(Figures):
    megacredits: Count = 0
    steel: Count = 0
    titanium: Count = 0
    plants: Count = 0
    energy: Count = 0
    heat: Count = 0


@dataclass(frozen=True, kw_only=True)
class Production(Stock):
    megacredits: Annotated[int, Between(-5, MOST)] = 0


@dataclass(frozen=True, kw_only=True)
class Tags(Figures):
    """Face-up tags. `event` is the number of events played."""

    building: Count = 0
    space: Count = 0
    science: Count = 0
    power: Count = 0
    earth: Count = 0
    jovian: Count = 0
    plant: Count = 0
    microbe: Count = 0
    animal: Count = 0
    city: Count = 0
    wild: Count = 0
    event: Count = 0


@dataclass(frozen=True, kw_only=True)
class Shifts:
    megacredits: Printed = 0
    steel: Printed = 0
    titanium: Printed = 0
    plants: Printed = 0
    energy: Printed = 0
    heat: Printed = 0


@dataclass(frozen=True, kw_only=True)
class Face:
    """What is printed on a card that we do not know. Parameters rise by so many steps."""

    name: Name
    kind: ProjectKind
    cost: Annotated[int, Between(0, 99)]
    tags: Annotated[tuple[Tag, ...], Length(0, 4)] = ()
    points: Printed = 0
    holds: CardResource | None = None
    stock: Shifts = Shifts()
    production: Shifts = Shifts()
    terraform_rating: Printed = 0
    draw: Printed = 0
    temperature: Steps = 0
    oxygen: Steps = 0
    tiles: Annotated[tuple[Literal["ocean", "greenery", "city", "special"], ...], Length(0, 4)] = ()


@dataclass(frozen=True, kw_only=True)
class PlayedCard:
    resources: Count = 0
    face: Face | None = None


@dataclass(frozen=True, kw_only=True)
class Player(Seat):
    """`next_card_bonus` is the event, played this generation, that will help their next card."""

    corporation: Id | None = None
    terraform_rating: Count = 20
    hand: Count = 0
    stock: Stock = Stock()
    production: Production = Production()
    tags: Tags = Tags()
    cards: Annotated[Mapping[Id, PlayedCard], Length(0, 400)] = field(default_factory=dict)
    used_actions: Annotated[tuple[Id, ...], Length(0, 400)] = ()
    next_card_bonus: Id | None = None
    preludes_played: Annotated[int, Between(0, 2)] = 0
    first_action_owed: bool = False
    rating_raised: bool = False
    researched: bool = False
    passed: bool = False


@dataclass(frozen=True, kw_only=True)
class Tile:
    kind: TileKind
    owner: Owner | None = None


@dataclass(frozen=True, kw_only=True)
class MarsState(State):
    """`claims`, `milestones` and `awards` give the player whose marker lies there."""

    players: Mapping[PlayerId, Player]
    board: BoardId = "tharsis"
    corporate_era: bool = True
    prelude: bool = False
    solo_goal: SoloGoal = "terraforming"
    generation: Annotated[int, Between(1, MOST)] = 1
    phase: Phase = "setup"
    first_player: PlayerId = "p1"
    actions_taken: Annotated[int, Between(0, 1)] = 0
    temperature: Annotated[int, TRACKS["temperature"]] = -30
    oxygen: Annotated[int, TRACKS["oxygen"]] = 0
    oceans: Annotated[int, TRACKS["oceans"]] = 0
    tiles: Mapping[Id, Tile] = field(default_factory=dict)
    claims: Mapping[Id, PlayerId] = field(default_factory=dict)
    milestones: Mapping[Id, PlayerId] = field(default_factory=dict)
    awards: Mapping[Id, PlayerId] = field(default_factory=dict)

    @property
    def solo(self) -> bool:
        return len(self.players) == 1

    @property
    def terraformed(self) -> bool:
        return all(self.level(parameter) == track.most for parameter, track in TRACKS.items())

    def level(self, parameter: Parameter) -> int:
        level: int = getattr(self, parameter)
        return level
