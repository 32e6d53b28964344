"""The base class of every game. docs/extending.md lists the steps to add one."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from enum import StrEnum
from typing import Annotated, Any, ClassVar, Generic

from trackers.core.counters import depths
from trackers.core.counters.counter_rules import SHEET, CounterRules
from trackers.core.counters.shapes import CountMove, HandInSheet, ListedCounter, describe_counter
from trackers.core.formats import Upgrade
from trackers.core.model.forecast import Forecast
from trackers.core.model.limits import Limits, limits_of
from trackers.core.model.moves import Move
from trackers.core.model.name_matching import Unknown
from trackers.core.model.score import Score, Standing
from trackers.core.model.score_sheet import Sheet
from trackers.core.model.shapes import (
    Id,
    Json,
    Length,
    Malformed,
    Record,
    from_json,
    require_one_of,
    variant_for,
    variants_of,
    within,
)
from trackers.core.model.state import (
    Change,
    Colour,
    S,
    State,
    Tracking,
    value_at,
    with_position,
)
from trackers.core.model.status import Status
from trackers.core.model.verdict import Breach, CoreRule, Verdict
from trackers.core.rules.calculators import Calculator
from trackers.core.rules.corrections import (
    Adjust,
    HouseRule,
    adjust,
    change_house_rule,
    error_in_field,
)
from trackers.core.rules.omitted_values import OmittedValues
from trackers.core.rules.play import Play
from trackers.core.rules.seats import require_distinct_colours, require_seat, with_colours
from trackers.core.text.explanation import Explainer
from trackers.core.text.summary import Summariser

CORE_MOVES = (Adjust, HouseRule, *depths.COUNTER_MOVES)


class Options(Record):
    """What a group chooses before the first move. `colours` are in seat order.

    `hides_totals` asks clients to show no score until it is final.
    """

    tracking: Tracking = "full"
    colours: Annotated[tuple[Colour | None, ...], Length(0, 9)] = ()
    hides_totals: bool = False


class Catalogue(Record):
    """The printed facts that a client needs.

    `table_events` are the types of move that happen once for the whole table.
    """

    limits: Limits
    counters: tuple[ListedCounter, ...] = ()
    counter_moves: tuple[Id, ...] = ()
    table_events: tuple[Id, ...] = ()


class Game(ABC, Generic[S]):
    """The rules of one game, whose state has the type `S`. An instance holds no table's data.

    A subclass sets the attributes that have no default and implements the abstract methods.
    It may override the other methods above `published_catalogue`, and extend `start`, `judge` and
    `judge_offer`.
    """

    id: ClassVar[str]
    # The allowed numbers of players.
    seats: ClassVar[range]
    # The game's breach codes.
    rules: ClassVar[type[StrEnum]]
    # Breach codes of rules that we assumed because we lack the rulebook. Their messages say so.
    assumed_rules: ClassVar[frozenset[str]] = frozenset()
    # Move types that any player may enter, because they record an event at the table.
    shared_moves: ClassVar[frozenset[str]] = frozenset()
    # Shared moves that happen once for the whole table, so a second one is probably a mistake.
    table_events: ClassVar[frozenset[str]] = frozenset()
    # Move types that carry figures which the players count at the end of the game.
    final_moves: ClassVar[frozenset[str]] = frozenset({HandInSheet.type})
    # What `resolve` and `reconcile` are given.
    play_type: ClassVar[type[Play[Any]]] = Play
    # Describes a move in one line.
    summariser: ClassVar[type[Summariser[Any]]] = Summariser
    # Describes an entry's changes and workings, and what to do on the table.
    explainer: ClassVar[type[Explainer[Any]]] = Explainer
    # Checks that need no table, such as a deck check.
    calculators: ClassVar[tuple[Calculator, ...]] = ()
    # The rules for a table that tracks only counters.
    counter_rules: ClassVar[CounterRules[Any]] = CounterRules()
    # The keys that each breach rests on, for checking a move in a partial position.
    omitted_values: ClassVar[OmittedValues] = OmittedValues()
    # Steps that upgrade stored games. Each key is the format that its step produces.
    upgrades: ClassVar[Mapping[int, Upgrade]] = {}
    # A legal first move and a score sheet, for the OpenAPI document.
    example_move: ClassVar[Json] = {}
    example_sheet: ClassVar[Json] = {}

    # The dataclasses from which schemas and the OpenAPI document are derived. Each is
    # the game's own subclass, even if it adds nothing: the base class names all games' union.
    state_type: ClassVar[type[State]]
    options_type: ClassVar[type]
    catalogue_type: ClassVar[type[Catalogue]]
    sheet_type: ClassVar[type[Sheet]]
    move_types: ClassVar[tuple[type[Move], ...]]
    choice_types: ClassVar[tuple[type, ...]] = ()

    @abstractmethod
    def set_up(self, names: dict[str, str], options: Any) -> S:
        """The opening state. `names` maps player ids (`p1`, `p2`...) to names."""

    def create_play(self, state: S, move: Move) -> Play[S]:
        return self.play_type(state, move)

    @abstractmethod
    def resolve(self, play: Any, move: Any) -> None:
        """Apply the rules to one of `move_types`: change the state and report breaches."""

    @abstractmethod
    def moves_to_try(self, state: S, player: str, cards: Sequence[str]) -> Iterable[Move]:
        """The moves to offer the player, legal or not, including playing each of `cards`."""

    @abstractmethod
    def score(self, state: S) -> Score:
        """The current score, whether or not the game is over."""

    def status(self, state: S) -> Status:
        return Status(tuple(self.waiting_on(state)))

    def waiting_on(self, state: S) -> Iterable[str]:
        """The players who have something to enter, the most urgent first."""
        return [state.active_player] if state.active_player else []

    def standings(self, state: S) -> Iterable[Standing]:
        """Who leads each race for points, such as a milestone or an award."""
        return ()

    @abstractmethod
    def score_sheet(self, sheet: Any) -> Score:
        """Score a `sheet_type`. Raises Malformed for figures that no game could end with."""

    def check_ids(self, state: S) -> None:
        """Raise Malformed for an unknown id. The rules must accept any other well-typed state."""

    def apply_position(self, opening: S, position: Json) -> S:
        """The opening state with a position's values, before they are checked."""
        return with_position(opening, position)

    def reconcile(self, play: Any, before: S) -> None:
        """Update what depends on values that were edited by hand, so that play can continue."""

    def edit_breaches(self, before: S, edited: S) -> Iterable[Breach]:
        """The rules that an adjustment breaks. Players may record it anyway."""
        return ()

    def is_redundant(self, state: S, move: Any) -> bool:
        """Whether a replayed move is no longer needed, because its result is already true."""
        return False

    def pieces_moved(self, was: Sequence[Change], now: Sequence[Change], /) -> Mapping[str, str]:
        """Each piece's old key and new key, given one move's changes before and after a replay."""
        return {}

    def with_moved_pieces(self, move: Move, moved: Mapping[str, str], /) -> Move:
        """A later move, updated to use the new keys from `pieces_moved`."""
        return move

    def without_outdated_figures(self, move: Move, before: S, now: S) -> Move:
        """One of `final_moves`, without the figures that an amendment has outdated.

        The move was entered in the state `before`, and is replayed in the state `now`.
        """
        if isinstance(move, HandInSheet):
            return depths.updated_hand_in(self, move, before, now)
        return move

    def forecasts(self, state: S) -> Iterable[Forecast]:
        """What each announced event would do to each player if it happened now."""
        return ()

    def may_repeat(self, move: Json, unseen: Json) -> bool:
        """Whether `move` may duplicate `unseen`, which another phone entered in the meantime."""
        is_shared = {move["type"], unseen.get("type")} <= self.shared_moves
        return is_shared or move.get("player") == unseen.get("player")

    @abstractmethod
    def round(self, state: S) -> int: ...

    def is_over(self, state: S) -> bool:
        return bool(value_at(state, "phase") == "finished")

    def catalogue(self) -> Catalogue:
        """The game's printed facts, as a `catalogue_type`."""
        return self.catalogue_type(limits=limits_of(state=self.state_type, sheet=self.sheet_type))

    def card_name(self, state: S | None, card: str) -> str | None:
        """None for an unknown card. The state has the names of unlisted cards."""
        return None

    def card_names(self, state: S | None) -> Mapping[str, Sequence[str]]:
        """All names of each card, to suggest ids. Names in the `words` files may be left out."""
        return {}

    def ids_for_field(self, noun: str) -> Collection[str]:
        """The valid ids for a field with this name, unless they are all cards or `words` keys."""
        return ()

    def translated_name(self, card: str, language: str) -> str | None:
        """A card's name in this language, if it differs from `card_name`."""
        return None

    # The core provides the methods below.

    def published_catalogue(self) -> Catalogue:
        """The game's catalogue, with the fields that the core fills in."""
        rules = self.counter_rules
        counters = tuple(describe_counter(counter, self.state_type) for counter in rules.counters)
        moves = sorted(rules.moves_at_both_depths | rules.counters_only_moves)
        return replace(
            self.catalogue(),
            counters=counters,
            counter_moves=tuple(moves),
            table_events=tuple(sorted(self.table_events)),
        )

    def start(self, names: Sequence[str], options: Options, position: Json | None = None) -> S:
        """The state of a new table. Fields that `position` omits get their opening values."""
        if len(names) not in self.seats:
            raise Malformed("players", "list_length", least=self.seats[0], most=self.seats[-1])
        opening = self.set_up({f"p{n}": name.strip() for n, name in enumerate(names, 1)}, options)
        opening = with_colours(opening, options.colours)
        opening = replace(opening, hides_totals=options.hides_totals)
        if options.tracking == "counters":
            play = self._play_for(opening, Move(type="set_tracking"))
            depths.switch_to_counters(self, play)
            opening = play.state
        if position is None:
            return opening
        with within("position"):
            if isinstance(players := position.get("players"), dict):
                for player in players:
                    require_seat(opening, player, f"players.{player}")
            return self._check_and_reconcile(opening, self.apply_position(opening, position)).state

    def score_as_played(self, state: S) -> Score:
        """The score, with the table's overruled moves and house rules noted on it."""
        sheet = state.sheet if state.missing_figures is None else None
        score = depths.score_sheet_json(self, state, sheet) if sheet else self.score(state)
        return replace(
            score,
            grounds=(*score.grounds, *depths.missing_figure_grounds(state)),
            overruled=state.overruled,
            house_rules=state.house_rules,
            backfilling=state.backfilling,
        )

    def check_state(self, state: S) -> None:
        """Raises Malformed for an invalid position, adjusted state or imported state."""
        count = len(state.players)
        if count not in self.seats or max(state.players) != f"p{count}":
            raise Malformed("players", "list_length", least=self.seats[0], most=self.seats[-1])
        if state.active_player:
            require_seat(state, state.active_player, "active_player")
        colours = {f"players.{id}.colour": seat.colour for id, seat in state.players.items()}
        require_distinct_colours(colours)
        if state.sheet is not None:
            depths.score_sheet_json(self, state, state.sheet)
        self.check_ids(state)

    def read_move(self, move: Json) -> Move:
        move_type = variant_for((*CORE_MOVES, *self.move_types), move)
        # A count's choices have the game's types, which the core's CountMove cannot declare.
        choices = move.get("choices", []) if move_type is CountMove else []
        parsed: Move = from_json(move_type, move | {"choices": []} if choices else move)
        answers = (from_json(variant_for(self.choice_types, choice), choice) for choice in choices)
        return replace(parsed, choices=tuple(answers)) if choices else parsed

    def judge(self, state: S, move: Move, once_forced: Collection[int] = ()) -> Verdict[S]:
        """The rules' verdict on a move. A pure function. Raises Malformed for an unknown id.

        In a replay, `once_forced` has the indexes of the choices that the rules had filled in.
        """
        if move.player is not None:
            require_seat(state, move.player, "player")
        if isinstance(move, Adjust | HouseRule):
            play = Play(state, move)
            return play.verdict(lambda: self._apply_correction(play, move))
        play = self._play_for(state, move)
        return play.verdict(lambda: depths.resolve(self, play, move), once_forced)

    def _play_for(self, state: S, move: Move) -> Play[S]:
        """A `PlayerPlay` needs a player, so p1 is used for a move that names none."""
        play = self.create_play(state, move if move.player else replace(move, player="p1"))
        play.move = move
        return play

    def _apply_correction(self, play: Play[S], move: Adjust | HouseRule) -> None:
        if isinstance(move, HouseRule):
            if move.code not in (codes := (*CoreRule, *self.rules, *play.state.house_rules)):
                raise Malformed("code", "unknown_rule", unknown=Unknown(move.code, codes))
            change_house_rule(play, move)
            return
        before = play.state
        adjust(play, move)
        try:
            reconciled = self._check_and_reconcile(before, play.state)
        except Malformed as error:
            raise error_in_field("edits", error, "") from None
        play.state = reconciled.state
        play.changes += reconciled.changes
        play.report(*self.edit_breaches(before, play.state))

    def _check_and_reconcile(self, before: S, edited: S) -> Play[S]:
        self.check_state(edited)
        play = self.create_play(edited, Move(type="adjust", player="p1"))
        if not self.is_over(edited) and before.missing_figures is None:
            play.set("sheet", None, SHEET)
        # Only the rules may reopen a score sheet, so ignore this field in a position.
        play.set("missing_figures", before.missing_figures, SHEET)
        if edited.tracking == "full":
            self.reconcile(play, before)
        elif play.state.sheet is None:
            self.counter_rules.reconcile(play, before)
        else:
            depths.update_sheet(self, play, before)
        return play

    def options(
        self, state: S, player: str, cards: Sequence[str] = (), types: Collection[str] = ()
    ) -> list[Verdict[S]]:
        """A verdict on each move that the player might make. Questions omit their answers."""
        require_seat(state, player, "player")
        move_types: tuple[type, ...] = (*self.move_types, HandInSheet)
        for name in types:
            require_one_of(variants_of(move_types)[1], name, "types")
        if state.tracking == "full":
            moves, sheet_offers = self.moves_to_try(state, player, cards), []
        else:
            moves = self.counter_rules.moves_to_try(state, player)
            wants_sheet = not types or HandInSheet.type in types
            sheet_offers = depths.offer_to_hand_in(self, state) if wants_sheet else []
        wanted = (move for move in moves if not types or move.type in types)
        return [*(self.judge_offer(state, move) for move in wanted), *sheet_offers]

    def cards_in_order(self, state: S, player: str, cards: Sequence[str]) -> list[Verdict[S]]:
        """A verdict on playing each card after those before it, whether or not they were legal."""
        require_seat(state, player, "player")
        if state.tracking != "full":
            return []
        without_cards = list(self.moves_to_try(state, player, ()))
        verdicts = []
        for move in list(self.moves_to_try(state, player, cards)):
            if move not in without_cards:
                verdicts.append(self.judge_offer(state, move))
                state = verdicts[-1].state
        return verdicts

    def judge_offer(self, state: S, move: Move) -> Verdict[S]:
        """Like `judge`, but faster, because a question lists no answers."""
        play = self.create_play(state, move)
        return play.verdict(lambda: depths.resolve(self, play, move), lists_answers=False)
