"""Everything that a box can add to the game. docs/extending.md shows how each is used."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from enum import Enum, auto
from typing import Any

from trackers.core.model.forecast import Forecast
from trackers.core.model.score import Points
from trackers.core.model.shapes import Between
from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Phrase
from trackers.mars.engine.cards.card import Card, Effect, Perk
from trackers.mars.engine.cards.measure import Measure, View
from trackers.mars.engine.cards.perks import PaymentMethod
from trackers.mars.engine.play import MarsPlay
from trackers.mars.model.board import Space
from trackers.mars.model.breaches import Rule
from trackers.mars.model.choices import MarsChoice
from trackers.mars.model.extensible import Extensible
from trackers.mars.model.moves import MarsMove
from trackers.mars.model.options import MarsOptions
from trackers.mars.model.sheet import MarsSheet, MarsSheetPlayer
from trackers.mars.model.state import MarsState
from trackers.mars.model.vocabulary import Parameter, Tag

Handler = Callable[[MarsPlay, Any], None]
Condition = Callable[[MarsState], bool]
Offers = Callable[[View], Iterable[MarsMove]]


def always(state: MarsState) -> bool:
    return True


def nothing(*_: object) -> tuple[()]:
    return ()


@dataclass(frozen=True)
class Track:
    """A global parameter. `id` is also the field of the state that holds its level."""

    id: Parameter
    scale: Between
    bonuses: Mapping[int, Sequence[Effect]] = field(default_factory=dict)
    ends_game: bool = True


@dataclass(frozen=True)
class Project:
    """A standard project."""

    cost: int
    effects: Sequence[Effect]
    in_play: Condition = always


@dataclass(frozen=True)
class Milestone:
    """It cannot be reached on a map with no space that is its `required_space`."""

    measure: Measure
    at_least: int
    extra_cost: int = 0
    after_paying: bool = False
    required_space: Callable[[Space], bool] = lambda space: True


@dataclass(frozen=True, kw_only=True)
class MilestonesAndAwards:
    """`needs` names the box without which one of them is left out."""

    milestones: Mapping[str, Milestone] = field(default_factory=dict)
    awards: Mapping[str, Measure] = field(default_factory=dict)
    needs: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Board(MilestonesAndAwards):
    spaces: Mapping[str, Space]


class Timing(Enum):
    """Where in the game a box may put an interlude."""

    AFTER_SETUP = auto()
    BEFORE_PRODUCTION = auto()
    # After the check for the game's end, and before the first player moves on.
    SOLAR_PHASE = auto()


@dataclass(frozen=True)
class ExtraStep:
    """Those in one gap run in the order of the boxes, and of each box's list.

    `with_counters` is the part of a solar step that a table of counters has done for it.
    """

    timing: Timing
    _: KW_ONLY
    in_play: Condition = always
    with_counters: Callable[[MarsPlay], None] | None = None


@dataclass(frozen=True)
class AutomaticStep(ExtraStep):
    """It asks nothing, since it may follow from a correction as well as from a move."""

    run: Callable[[MarsPlay], None]


@dataclass(frozen=True)
class ExtraPhase(ExtraStep):
    """A phase that lasts while `waits_for` returns a player, or until an `ends_phase` move."""

    phase: str
    waits_for: Callable[[MarsPlay], str | None]
    offers: Offers


@dataclass(frozen=True)
class SoloLimit:
    """Of those in play, the shortest holds."""

    generations: int
    in_play: Condition = always


@dataclass(frozen=True, eq=False)
class Expansion:
    id: str
    _: KW_ONLY

    # Published whether or not the box is in play.
    # `shapes` are subclasses of MarsOptions, MarsState, Player, MarsSheet and MarsSheetPlayer.
    shapes: Sequence[type[Extensible]] = ()
    choices: Sequence[type[MarsChoice]] = ()
    breach_codes: Sequence[str] = ()
    boards: Mapping[str, Board] = field(default_factory=dict)
    # A dataclass of its other printed facts, whose fields join those of the catalogue.
    catalogue_facts: object = None
    # Loose tiles, which a table may choose in place of its map's.
    optional_milestones_and_awards: MilestonesAndAwards = field(default_factory=MilestonesAndAwards)

    # Called for every table and sheet, to put the box in play if it was asked for.
    set_up: Callable[[MarsState, MarsOptions], MarsState] = lambda state, options: state
    from_sheet: Callable[[MarsState, MarsSheet], MarsState] = lambda state, sheet: state
    in_play: Condition = always
    # The breach of using its cards at a table that leaves it out.
    left_out_breach: str = Rule.BOX_NOT_IN_PLAY

    # All the rest counts only while it is in play.
    cards: Sequence[Card] = ()
    tags: Sequence[Tag] = ()
    has_second_corporations: bool = False
    moves: Mapping[type[MarsMove], Handler] = field(default_factory=dict)
    # Its own actions, to be judged for a player in the action phase.
    offers: Offers = nothing
    projects: Mapping[str, Project] = field(default_factory=dict)
    extra_steps: Sequence[AutomaticStep | ExtraPhase] = ()
    tracks: Sequence[Track] = ()
    payment_methods: Sequence[PaymentMethod] = ()
    # Perks that every player has just now, each with the reason for what it changes.
    table_perks: Callable[[MarsPlay], Iterable[tuple[Reason, Perk]]] | None = None
    # While this holds, a `Fee` may fall on any move, and each answer is judged by where it leads.
    charges_fees: Condition | None = None
    # What is to come at this table. It is given a way to begin a trial on it, for a player.
    forecasts: Callable[[MarsState, Callable[[str], MarsPlay]], Iterable[Forecast]] = nothing

    spaces: Sequence[Space] = ()
    # A space with a bonus that no box in play declares is plain land, and costs nothing.
    space_bonuses: Mapping[str, Sequence[Effect]] = field(default_factory=dict)
    # Why a player may put nothing on a free space.
    space_restrictions: Callable[[MarsState, str, Space], Iterable[Breach]] | None = None

    # Each expansion may first revise the map's milestones and awards, and then adds its own.
    revise_milestones_and_awards: (
        Callable[[MarsState, MilestonesAndAwards], MilestonesAndAwards] | None
    ) = None
    milestones_and_awards: MilestonesAndAwards = field(default_factory=MilestonesAndAwards)

    score_parts: Sequence[str] = ()
    points: Callable[[View], Iterable[Points]] = nothing
    # What a sheet gives as a sum for the player in this seat, in place of the pieces.
    sheet_points: Callable[[str, MarsSheetPlayer], Iterable[Points]] = nothing
    # The fields by which a score sheet says that the box is in play.
    sheet_flags: Mapping[str, object] = field(default_factory=dict)
    # Each says what a solo game still lacks of that goal.
    solo_goals: Mapping[str, Callable[[View], Iterable[Phrase]]] = field(default_factory=dict)
    solo_limits: Sequence[SoloLimit] = ()

    # Raises Malformed for an id in one of its choices, which is at this field of the move.
    check_choice: Callable[[View, MarsChoice, str], object] = nothing
    # For a state that was edited by hand: raise Malformed, and then do what follows from the edit.
    check_ids: Callable[[MarsState], object] = nothing
    reconcile: Callable[[MarsPlay, MarsState], object] = nothing
