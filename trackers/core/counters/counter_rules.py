"""What a game declares so that a table can keep only its counters."""

from collections.abc import Iterable, Mapping
from typing import Any, Generic

from trackers.core.counters.shapes import Counter, CountMove, change_counter
from trackers.core.model.moves import Move
from trackers.core.model.score_sheet import Sheet
from trackers.core.model.shapes import Json, require_one_of
from trackers.core.model.state import Reason, S, SheetFigure

DEPTH = Reason("tracking")
SHEET = Reason("sheet")


class CounterRules(Generic[S]):
    """Each `play` is the game's own kind. Where the move has no player, its mover is p1."""

    counters: tuple[Counter, ...] = ()
    # The types of the game's own moves that serve at both depths, and at this one alone.
    moves_at_both_depths: frozenset[str] = frozenset()
    counters_only_moves: frozenset[str] = frozenset()
    # Where the game waits when a correction has left its sheet without a figure.
    reopened_phase = ""

    def count(self, play: Any, counter: Counter, by: int) -> None:
        """A game adds what follows from a change, such as a bonus."""
        change_counter(play, counter, play.move.player, by)

    def resolve(self, play: Any, move: Any) -> None:
        """Work out one of the game's own moves, at this depth."""

    def moves_to_try(self, state: S, player: str) -> Iterable[Move]:
        return ()

    def update_status(self, play: Any) -> None:
        """See what the numbers now mean, such as a win. It follows every move and adjustment."""

    def reconcile(self, play: Any, before: S) -> None:
        """Do what follows from editing the state by hand."""
        self.update_status(play)

    def enter(self, play: Any) -> None:
        """Leave whatever is under way, in the opening state or at any moment of a full game."""

    def leave(self, play: Any) -> None:
        """Make a state that the full rules can go on from. The game's `reconcile` follows."""

    def end(self, play: Any) -> None:
        """Make the game over, as its sheet has been handed in."""
        play.set("phase", "finished", SHEET)
        play.set("active_player", None, SHEET)

    def sheet(self, state: S) -> Sheet | None:
        """The score sheet, with all that is known filled in."""
        return None

    def unknown_figures(self, state: S) -> Iterable[SheetFigure]:
        """Those that depend on the state, but that only the table can give."""
        return ()

    def sheet_counts(self, state: S) -> Mapping[str, int]:
        """Each player's count that a typed figure of the sheet depends on, if there is one."""
        return {}

    def outdated_figures(
        self, state: S, sheet: Json, known: Json, counts: Mapping[str, int]
    ) -> Iterable[SheetFigure]:
        """Those that no longer hold, of a sheet that was filled in from `known` and `counts`."""
        return ()

    def counter_of(self, state: S, move: CountMove) -> Counter:
        kept = {each.id: each for each in self.counters if each.is_in(state)}
        require_one_of(kept, move.counter, "counter")
        return kept[move.counter]

    def is_read_by(self, counter: object, move_type: str) -> bool:
        return any(each.id == counter and move_type in each.read_by for each in self.counters)

    def named_in(self, move: CountMove) -> Counter | None:
        return next((each for each in self.counters if each.id == move.counter), None)
