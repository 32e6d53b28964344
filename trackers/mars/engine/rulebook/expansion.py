"""Everything that an expansion can add to the game. See docs/extending.md."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from enum import Enum, auto
from typing import Any

from trackers.core.model.forecast import Forecast
from trackers.core.model.score import Points
from trackers.core.model.shapes import Between, Json, Record
from trackers.core.model.state import Reason, with_value
from trackers.core.model.verdict import Breach, Phrase
from trackers.core.rules.omitted_values import RestsOn
from trackers.core.text.explanation import Explainer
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


def copy_option(name: str) -> Callable[[MarsState, MarsOptions], MarsState]:
    """A `set_up` that only copies one option to the state's field of the same name."""
    return lambda state, options: with_value(state, name, getattr(options, name))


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
    """It cannot be reached on a map where no space satisfies `required_space`."""

    measure: Measure
    at_least: int
    extra_cost: int = 0
    after_paying: bool = False
    required_space: Callable[[Space], bool] = lambda space: True


class MilestonesAndAwards(Record):
    """`needs` maps a milestone or award to the expansion that it requires."""

    milestones: Mapping[str, Milestone] = field(default_factory=dict)
    awards: Mapping[str, Measure] = field(default_factory=dict)
    needs: Mapping[str, str] = field(default_factory=dict)


class Board(MilestonesAndAwards):
    spaces: Mapping[str, Space]


class Timing(Enum):
    """The points in the game where an expansion may add a step."""

    AFTER_SETUP = auto()
    BEFORE_PRODUCTION = auto()
    # After the check for the game's end, and before the first player moves on.
    SOLAR_PHASE = auto()


@dataclass(frozen=True)
class ExtraStep:
    """Steps with the same timing run in the order of the expansions, then in their listed order.

    `with_counters` is the part of a solar step that also runs at a table of counters.
    """

    timing: Timing
    _: KW_ONLY
    in_play: Condition = always
    with_counters: Callable[[MarsPlay], None] | None = None


@dataclass(frozen=True)
class AutomaticStep(ExtraStep):
    """It must ask nothing, since a correction can start it as well as a move."""

    run: Callable[[MarsPlay], None]


@dataclass(frozen=True)
class ExtraPhase(ExtraStep):
    """A phase that lasts while `waits_for` returns a player, or until an `ends_phase` move."""

    phase: str
    waits_for: Callable[[MarsPlay], str | None]
    offers: Offers


@dataclass(frozen=True)
class SoloLimit:
    """The length of a solo game. The shortest limit in play applies."""

    generations: int
    in_play: Condition = always


@dataclass(frozen=True, eq=False)
class Expansion:
    id: str
    _: KW_ONLY

    # These are published whether or not the expansion is in play.
    # `shapes` are subclasses of MarsOptions, MarsState, Player, MarsSheet and MarsSheetPlayer.
    shapes: Sequence[type[Extensible]] = ()
    choices: Sequence[type[MarsChoice]] = ()
    breach_codes: Sequence[str] = ()
    rests_on: RestsOn = field(default_factory=dict)
    boards: Mapping[str, Board] = field(default_factory=dict)
    # A dataclass whose fields are added to the catalogue.
    catalogue_facts: object = None
    # Formats those of its changes and instructions that patterns in its words cannot.
    explainer: type[Explainer[MarsState]] | None = None
    # Its reasons for drawing or discarding, which the players are told to do.
    hand_reasons: Sequence[str] = ()
    # Loose tiles that a table may choose instead of its map's.
    optional_milestones_and_awards: MilestonesAndAwards = field(default_factory=MilestonesAndAwards)

    # Called for every table and score sheet, to put the expansion in play if it was chosen.
    set_up: Callable[[MarsState, MarsOptions], MarsState] = lambda state, options: state
    from_sheet: Callable[[MarsState, MarsSheet], MarsState] = lambda state, sheet: state
    in_play: Condition = always
    # The breach code for using one of its cards when it is not in play.
    left_out_breach: str = Rule.BOX_NOT_IN_PLAY

    # The rest applies only while the expansion is in play.
    cards: Sequence[Card] = ()
    tags: Sequence[Tag] = ()
    has_second_corporations: bool = False
    moves: Mapping[type[MarsMove], Handler] = field(default_factory=dict)
    # Its own actions to offer a player in the action phase.
    offers: Offers = nothing
    projects: Mapping[str, Project] = field(default_factory=dict)
    extra_steps: Sequence[AutomaticStep | ExtraPhase] = ()
    tracks: Sequence[Track] = ()
    payment_methods: Sequence[PaymentMethod] = ()
    # Perks that every player has now, each with the reason to log for its changes.
    table_perks: Callable[[MarsPlay], Iterable[tuple[Reason, Perk]]] | None = None
    # True while any move may incur a `Fee`. Each answer is then checked for leaving it payable.
    charges_fees: Condition | None = None
    # Predicts coming events. The second argument starts a trial play for a player.
    forecasts: Callable[[MarsState, Callable[[str], MarsPlay]], Iterable[Forecast]] = nothing

    spaces: Sequence[Space] = ()
    # A space whose bonus no expansion in play declares is plain land, and costs nothing.
    space_bonuses: Mapping[str, Sequence[Effect]] = field(default_factory=dict)
    # The breaches of putting anything on this free space.
    space_restrictions: Callable[[MarsState, str, Space], Iterable[Breach]] | None = None

    # Each expansion may first revise the map's milestones and awards, and then adds its own.
    revise_milestones_and_awards: (
        Callable[[MarsState, MilestonesAndAwards], MilestonesAndAwards] | None
    ) = None
    milestones_and_awards: MilestonesAndAwards = field(default_factory=MilestonesAndAwards)

    score_parts: Sequence[str] = ()
    points: Callable[[View], Iterable[Points]] = nothing
    # The points that a score sheet gives as a total for the player in this seat.
    sheet_points: Callable[[str, MarsSheetPlayer], Iterable[Points]] = nothing
    # The score sheet's fields that mark the expansion as in play.
    sheet_flags: Mapping[str, object] = field(default_factory=dict)
    # Each function lists what a solo game still lacks for that goal.
    solo_goals: Mapping[str, Callable[[View], Iterable[Phrase]]] = field(default_factory=dict)
    solo_limits: Sequence[SoloLimit] = ()

    # Raises Malformed for a bad id in one of its choices. The string is the choice's field.
    check_choice: Callable[[View, MarsChoice, str], object] = nothing
    # Clears the opening values that a position replaces, instead of adding to them.
    clear_opening: Callable[[MarsState, Json], MarsState] = lambda state, position: state
    # After a manual edit: `check_ids` raises Malformed, `check_totals` raises Contradiction, and
    # then `reconcile` updates dependent values.
    check_ids: Callable[[View], object] = nothing
    check_totals: Callable[[MarsState], object] = nothing
    reconcile: Callable[[MarsPlay, MarsState], object] = nothing
