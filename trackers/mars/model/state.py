"""Everything that the table can see in a game of Mars."""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated

from trackers.core.model.shapes import (
    MAX_NUMBER,
    Between,
    Count,
    Id,
    Length,
    Matching,
    Name,
    PlayerId,
    Record,
    Signed,
)
from trackers.core.model.state import Seat, State
from trackers.mars.model.extensible import Extensible, per_generation
from trackers.mars.model.face import Face, GroupBox
from trackers.mars.model.vocabulary import Metal, Parameter, TileKind

TEMPERATURE = Between(-30, 8, step=2)
OXYGEN = Between(0, 14)
OCEANS = Between(0, 9)
# Starts the id of an unlisted milestone or award.
UNLISTED_PREFIX = "unlisted_"
SELECTION_SIZE = Length(0, 10)

Owner = Annotated[str, Matching(r"p[1-9]|neutral", "not_a_player")]


class NamedNumbers:
    """A dataclass of integers that can also be indexed by field name."""

    def __getitem__(self, name: str) -> int:
        figure: int = getattr(self, name)
        return figure


class Stock(NamedNumbers, Record):
    megacredits: Count = 0
    steel: Count = 0
    titanium: Count = 0
    plants: Count = 0
    energy: Count = 0
    heat: Count = 0


class Production(Stock):
    megacredits: Annotated[int, Between(-5, MAX_NUMBER)] = 0


class Tags(NamedNumbers, Record):
    """Face-up tags. `event` is the number of events played."""

    building: Count = 0
    space: Count = 0
    science: Count = 0
    power: Count = 0
    earth: Count = 0
    jovian: Count = 0
    venus: Count = 0
    plant: Count = 0
    microbe: Count = 0
    animal: Count = 0
    city: Count = 0
    wild: Count = 0
    event: Count = 0


class PlayedCard(Record):
    resources: Count = 0
    face: Face | None = None


class Player(Seat, Extensible):
    """`next_card_bonus` is the event, played this generation, that helps the player's next card.

    `corporation` is also in `cards` if it holds resources or has a face. A second corporation is
    only in `cards`, and `first_action_of` names it if only its first action is owed. `mined` is the
    metal that a card chose on a space that shows both. `turned_over` is a card that now lies face
    down among the events. `extra_actions` must be taken at once, in any phase, and do not count
    towards a turn's two.
    """

    corporation: Id | None = None
    terraform_rating: Count = 20
    hand: Count = 0
    stock: Stock = Stock()
    production: Production = Production()
    tags: Tags = Tags()
    cards: Annotated[Mapping[Id, PlayedCard], Length(0, 400)] = field(default_factory=dict)
    used_actions: Annotated[tuple[Id, ...], Length(0, 400)] = per_generation(())
    next_card_bonus: Id | None = per_generation(None)
    mined: Mapping[Id, Metal] = field(default_factory=dict)
    first_action_owed: bool = False
    first_action_of: Id | None = None
    turned_over: Id | None = None
    extra_actions: Count = per_generation(0)
    rating_raised: bool = per_generation(False)
    researched: bool = False
    passed: bool = False

    def resources_on(self, card: str) -> int:
        return played.resources if (played := self.cards.get(card)) else 0


class Tile(Record):
    kind: TileKind
    owner: Owner | None = None


class UnlistedAward(Record):
    """The players enter their own figures. The award scores once every player has one."""

    name: Name
    figures: Mapping[PlayerId, Signed] = field(default_factory=dict)


class MarsState(State, Extensible):
    """`claims`, `milestones` and `awards` give the player whose marker is there.

    `chosen_milestones` and `chosen_awards`, unless null, replace the map's. Unlisted ones are in
    play as well. By parameter, `starting_levels` has the level when this generation began, and
    `last_generation_steps` has the steps of the one before. Both are empty in an older game.
    """

    players: Mapping[PlayerId, Player]
    board: Id = "tharsis"
    solo_goal: Id = "terraforming"
    generation: Annotated[int, Between(1, MAX_NUMBER)] = 1
    phase: Id = "setup"
    first_player: PlayerId = "p1"
    actions_taken: Annotated[int, Between(0, 1)] = 0
    temperature: Annotated[int, TEMPERATURE] = -30
    oxygen: Annotated[int, OXYGEN] = 0
    oceans: Annotated[int, OCEANS] = 0
    starting_levels: Mapping[Id, Signed] = field(default_factory=dict)
    last_generation_steps: Mapping[Id, Signed] = field(default_factory=dict)
    tiles: Mapping[Id, Tile] = field(default_factory=dict)
    claims: Mapping[Id, PlayerId] = field(default_factory=dict)
    milestones: Mapping[Id, PlayerId] = field(default_factory=dict)
    awards: Mapping[Id, PlayerId] = field(default_factory=dict)
    chosen_milestones: Annotated[tuple[Id, ...], SELECTION_SIZE] | None = None
    chosen_awards: Annotated[tuple[Id, ...], SELECTION_SIZE] | None = None
    unlisted_milestones: Mapping[Id, Name] = field(default_factory=dict)
    unlisted_awards: Mapping[Id, UnlistedAward] = field(default_factory=dict)
    box: GroupBox = field(default_factory=GroupBox)

    @property
    def solo(self) -> bool:
        return len(self.players) == 1

    def level(self, parameter: Parameter) -> int:
        level: int = getattr(self, parameter)
        return level
