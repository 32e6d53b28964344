"""The base class of a game's rules for a table that tracks only counters."""

from collections.abc import Iterable, Mapping
from typing import Any, Generic

from trackers.core.counters.shapes import Counter, change_counter
from trackers.core.model.moves import Move
from trackers.core.model.score_sheet import Sheet
from trackers.core.model.shapes import Json, require_one_of
from trackers.core.model.state import Reason, S, SheetFigure

DEPTH = Reason("tracking")
SHEET = Reason("sheet")


class CounterRules(Generic[S]):
    """Each `play` comes from `Game.create_play`. If the move names no player, its player is p1."""

    counters: tuple[Counter, ...] = ()
    moves_at_both_depths: frozenset[str] = frozenset()
    counters_only_moves: frozenset[str] = frozenset()
    # The phase that a finished game returns to when a correction outdates a figure of its sheet.
    reopened_phase = ""

    def count(self, play: Any, counter: Counter, by: int) -> None:
        """Change a counter. Override this to add its effects, such as a bonus."""
        change_counter(play, counter, play.move.player, by)

    def resolve(self, play: Any, move: Any) -> None:
        """Apply the rules to one of the game's own moves at this depth."""

    def moves_to_try(self, state: S, player: str) -> Iterable[Move]:
        return ()

    def update_status(self, play: Any) -> None:
        """Update what depends on the counters, such as a win. Runs after moves and edits."""

    def reconcile(self, play: Any, before: S) -> None:
        """Update what depends on values that were edited by hand."""
        self.update_status(play)

    def enter(self, play: Any) -> None:
        """Switch to counters, at the start or at any point of a full game. End what is pending."""

    def leave(self, play: Any) -> None:
        """Prepare the state for the full rules. `Game.reconcile` runs next."""

    def end(self, play: Any) -> None:
        """End the game, because its score sheet was handed in."""
        play.set("phase", "finished", SHEET)
        play.set("active_player", None, SHEET)

    def sheet(self, state: S) -> Sheet | None:
        """The score sheet, prefilled with every figure that the state gives."""
        return None

    def unknown_figures(self, state: S) -> Iterable[SheetFigure]:
        """The sheet's figures that depend on the state, but that the players must type in."""
        return ()

    def sheet_counts(self, state: S) -> Mapping[str, int]:
        """For each player, the count that a typed figure depends on, such as trophies held."""
        return {}

    def outdated_figures(
        self, state: S, sheet: Json, known: Json, counts: Mapping[str, int]
    ) -> Iterable[SheetFigure]:
        """The figures that are no longer valid in a sheet prefilled from `known` and `counts`."""
        return ()

    def require_counter(self, state: S, id: str) -> Counter:
        """Raises Malformed unless this table has the counter."""
        in_play = {counter.id: counter for counter in self.counters if counter.is_in_play(state)}
        require_one_of(in_play, id, "counter")
        return in_play[id]

    def find_counter(self, id: object) -> Counter | None:
        return next((counter for counter in self.counters if counter.id == id), None)
