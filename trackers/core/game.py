"""What a game must provide, and what the core then does for it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated, Any, ClassVar, Generic

from trackers.core.counters import depths
from trackers.core.counters.counter_rules import SHEET, CounterRules
from trackers.core.counters.shapes import CountMove, HandInSheet, ListedCounter, describe_counter
from trackers.core.formats import Upgrade
from trackers.core.model.forecast import Forecast
from trackers.core.model.moves import Move
from trackers.core.model.name_matching import Unknown
from trackers.core.model.score import Score, Standing
from trackers.core.model.score_sheet import Sheet
from trackers.core.model.shapes import (
    Id,
    Json,
    Length,
    Malformed,
    from_json,
    require_one_of,
    variant_for,
    variants_of,
)
from trackers.core.model.state import Change, Colour, S, State, Tracking, with_position, with_value
from trackers.core.model.verdict import CoreRule, Verdict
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
from trackers.core.summary import Summariser

CORE_MOVES = (Adjust, HouseRule, *depths.COUNTING_MOVES)


@dataclass(frozen=True, kw_only=True)
class Options:
    """What a group settles before the first move. `colours` are the players', in seat order."""

    tracking: Tracking = "full"
    colours: Annotated[tuple[Colour | None, ...], Length(0, 9)] = ()


@dataclass(frozen=True, kw_only=True)
class Catalogue:
    """The printed facts that a client needs.

    `table_events` are the types of move that happen once for the whole table.
    """

    counters: tuple[ListedCounter, ...] = ()
    counter_moves: tuple[Id, ...] = ()
    table_events: tuple[Id, ...] = ()


class Game(ABC, Generic[S]):
    id: ClassVar[str]
    seats: ClassVar[range]
    rules: ClassVar[type[StrEnum]]
    # The rules that are our own reading, for want of a rulebook. Their breaches say so.
    assumed_rules: ClassVar[frozenset[str]] = frozenset()
    # The types of move that record an event at the table, which any player may be the one to enter.
    shared_moves: ClassVar[frozenset[str]] = frozenset()
    # The shared moves that happen once for the whole table, so that a second is likely a mistake.
    table_events: ClassVar[frozenset[str]] = frozenset()
    # The types of move that give figures which the table reads off its pieces at the end.
    final_moves: ClassVar[frozenset[str]] = frozenset({HandInSheet.type})
    summariser: ClassVar[type[Summariser[Any]]] = Summariser
    calculators: ClassVar[tuple[Calculator, ...]] = ()
    counter_rules: ClassVar[CounterRules[Any]] = CounterRules()
    omitted_values: ClassVar[OmittedValues] = OmittedValues()
    # What stored games need, by the format that each step leads to.
    upgrades: ClassVar[Mapping[int, Upgrade]] = {}

    # The dataclasses from which schemas and the OpenAPI document are derived.
    state_type: ClassVar[type[State]]
    options_type: ClassVar[type]
    catalogue_type: ClassVar[type]
    sheet_type: ClassVar[type[Sheet]]
    move_types: ClassVar[tuple[type[Move], ...]]
    choice_types: ClassVar[tuple[type, ...]]

    @abstractmethod
    def set_up(self, names: dict[str, str], options: Any) -> S:
        """The opening state for these players, given by id."""

    @abstractmethod
    def create_play(self, state: S, move: Move) -> Play[S]:
        """This game's kind of Play, which `resolve` and `reconcile` are given."""

    @abstractmethod
    def resolve(self, play: Any, move: Any) -> None:
        """Work out one of this game's own moves."""

    @abstractmethod
    def moves_to_try(self, state: S, player: str, cards: Sequence[str]) -> Iterable[Move]:
        """The player's own few moves, legal or not, and the playing of these cards."""

    @abstractmethod
    def score(self, state: S) -> Score: ...

    def standings(self, state: S) -> Iterable[Standing]:
        return ()

    @abstractmethod
    def score_sheet(self, sheet: Any) -> Score:
        """Raises Malformed for figures that no game could end with."""

    @abstractmethod
    def check_ids(self, state: S) -> None:
        """Raise Malformed for an id that names nothing. The rules must cope with all the rest."""

    @abstractmethod
    def reconcile(self, play: Any, before: S) -> None:
        """Do what follows from editing a state by hand, so that the game can go on from there."""

    def is_redundant(self, state: S, move: Any) -> bool:
        """Whether a move only says what is already so, as one may after an amendment."""
        return False

    def pieces_moved(self, was: Sequence[Change], now: Sequence[Change]) -> Mapping[str, str]:
        """The key where a move had put each piece, and where it puts it after an amendment."""
        return {}

    def with_moved_pieces(self, move: Move, moved: Mapping[str, str]) -> Move:
        """A later move, naming those pieces by where they now lie."""
        return move

    def without_outdated_figures(self, move: Move, before: S, now: S) -> Move:
        """One of `final_moves`, less the figures that an amendment has outdated.

        It was entered in the state `before`, and is replayed in `now`.
        """
        return depths.corrected(self, move, before, now) if isinstance(move, HandInSheet) else move

    def forecasts(self, state: S) -> Iterable[Forecast]:
        """For whatever the table can see coming."""
        return ()

    def may_repeat(self, move: Json, unseen: Json) -> bool:
        """Whether a move may be the same event as one that its phone has not seen yet."""
        is_shared = {move["type"], unseen.get("type")} <= self.shared_moves
        return is_shared or move.get("player") == unseen.get("player")

    @abstractmethod
    def round(self, state: S) -> int: ...

    @abstractmethod
    def is_over(self, state: S) -> bool: ...

    @abstractmethod
    def catalogue(self) -> Catalogue: ...

    @abstractmethod
    def card_name(self, state: S | None, card: str) -> str | None: ...

    def card_names(self, state: S | None) -> Mapping[str, Sequence[str]]:
        """Every card, with all that people may call it. Terms in the words need not be here."""
        return {}

    def ids_for_field(self, noun: str) -> Collection[str]:
        """Those that a field of this name takes, if they are neither all the cards nor terms."""
        return ()

    def translated_name(self, card: str, language: str) -> str | None:
        """A card's name in this language, if it differs from `card_name`."""
        return None

    def published_catalogue(self) -> Catalogue:
        counters = tuple(
            describe_counter(each, self.state_type) for each in self.counter_rules.counters
        )
        moves = sorted(
            self.counter_rules.moves_at_both_depths | self.counter_rules.counters_only_moves
        )
        return replace(
            self.catalogue(),
            counters=counters,
            counter_moves=tuple(moves),
            table_events=tuple(sorted(self.table_events)),
        )

    def start(self, names: Sequence[str], options: Options, position: Json | None = None) -> S:
        """A position is a state with any fields left out, which keep their opening values."""
        if len(names) not in self.seats:
            raise Malformed("players", "list_length", least=self.seats[0], most=self.seats[-1])
        opening = self.set_up({f"p{n}": name.strip() for n, name in enumerate(names, 1)}, options)
        opening = _coloured(opening, options.colours)
        if options.tracking == "counters":
            play = self._begin(opening, Move(type="set_tracking"))
            depths.drop_to_counters(self, play)
            opening = play.state
        if position is None:
            return opening
        try:
            for seat in seats if isinstance(seats := position.get("players"), dict) else ():
                require_seat(opening, seat, f"players.{seat}")
            return self._reconciled(opening, with_position(opening, position)).state
        except Malformed as fault:
            raise fault.within("position") from None

    def score_as_played(self, state: S) -> Score:
        """The score, marked with how far the table departed from the rules to get it."""
        sheet = state.sheet if state.missing_figures is None else None
        score = depths.score_of(self, state, sheet) if sheet else self.score(state)
        return replace(
            score,
            grounds=(*score.grounds, *depths.missing_grounds(state)),
            overruled=state.overruled,
            house_rules=state.house_rules,
            backfilling=state.backfilling,
        )

    def check_state(self, state: S) -> None:
        """For states that the rules did not make."""
        count = len(state.players)
        if count not in self.seats or max(state.players) != f"p{count}":
            raise Malformed("players", "list_length", least=self.seats[0], most=self.seats[-1])
        if state.active_player:
            require_seat(state, state.active_player, "active_player")
        _require_own_colours({f"players.{p}.colour": it.colour for p, it in state.players.items()})
        if state.sheet is not None:
            depths.score_of(self, state, state.sheet)
        self.check_ids(state)

    def read_move(self, move: Json) -> Move:
        kind = variant_for((*CORE_MOVES, *self.move_types), move)
        # A count may answer the game's own questions, whose shapes the core does not know.
        choices = move.get("choices", []) if kind is CountMove else []
        read: Move = from_json(kind, move | {"choices": []} if choices else move)
        answers = (from_json(variant_for(self.choice_types, each), each) for each in choices)
        return replace(read, choices=tuple(answers)) if choices else read

    def judge(self, state: S, move: Move, once_forced: Collection[int] = ()) -> Verdict[S]:
        """A pure function of its arguments. Raises Malformed for an id that names nothing."""
        if move.player is not None:
            require_seat(state, move.player, "player")
        if isinstance(move, Adjust | HouseRule):
            play = Play(state, move)
            return play.verdict(lambda: self._correct(play, move))
        play = self._begin(state, move)
        return play.verdict(lambda: depths.resolve(self, play, move), once_forced)

    def _begin(self, state: S, move: Move) -> Play[S]:
        """A game's Play has a mover, even where the move is the whole table's."""
        play = self.create_play(state, move if move.player else replace(move, player="p1"))
        play.move = move
        return play

    def _correct(self, play: Play[S], move: Adjust | HouseRule) -> None:
        if isinstance(move, HouseRule):
            if move.code not in (codes := (*CoreRule, *self.rules, *play.state.house_rules)):
                raise Malformed("code", "unknown_rule", unknown=Unknown(move.code, codes))
            change_house_rule(play, move)
            return
        before = play.state
        adjust(play, move)
        try:
            follows = self._reconciled(before, play.state)
        except Malformed as fault:
            raise error_in_field("edits", fault, "") from None
        play.state = follows.state
        play.changes += follows.changes

    def _reconciled(self, before: S, edited: S) -> Play[S]:
        self.check_state(edited)
        play = self.create_play(edited, Move(type="adjust", player="p1"))
        if not self.is_over(edited) and before.missing_figures is None:
            play.set("sheet", None, SHEET)
        # Only the rules reopen a sheet, so a position cannot.
        play.set("missing_figures", before.missing_figures, SHEET)
        if edited.tracking == "full":
            self.reconcile(play, before)
        elif play.state.sheet is None:
            self.counter_rules.reconcile(play, before)
        else:
            depths.mend_sheet(self, play, before)
        return play

    def options(
        self, state: S, player: str, cards: Sequence[str] = (), types: Collection[str] = ()
    ) -> list[Verdict[S]]:
        """A move is open if its verdict has no breach. Questions here do not list answers."""
        require_seat(state, player, "player")
        members: tuple[type, ...] = (*self.move_types, HandInSheet)
        for each in types:
            require_one_of(variants_of(members)[1], each, "types")
        if state.tracking == "full":
            moves, ending = self.moves_to_try(state, player, cards), []
        else:
            moves = self.counter_rules.moves_to_try(state, player)
            wants_sheet = not types or HandInSheet.type in types
            ending = depths.offer_to_hand_in(self, state) if wants_sheet else []
        wanted = (move for move in moves if not types or move.type in types)
        return [*(self._offer(state, move) for move in wanted), *ending]

    def _offer(self, state: S, move: Move) -> Verdict[S]:
        play = self.create_play(state, move)
        return play.verdict(lambda: depths.resolve(self, play, move), lists_answers=False)


def _coloured(state: S, colours: Sequence[Colour | None]) -> S:
    if len(colours) > len(state.players):
        raise Malformed("options.colours", "list_length", least=0, most=len(state.players))
    _require_own_colours({f"options.colours.{at}": colour for at, colour in enumerate(colours)})
    for n, colour in enumerate(colours, 1):
        state = with_value(state, f"players.p{n}.colour", colour)
    return state


def _require_own_colours(by_field: Mapping[str, Colour | None]) -> None:
    taken = set()
    for field, colour in by_field.items():
        if colour and colour in taken:
            raise Malformed(field, "colour_taken")
        taken.add(colour)


def require_seat(state: State, player: str, field: str) -> None:
    require_one_of(sorted(state.players), player, field)
