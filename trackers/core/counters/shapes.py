"""The few numbers that a table may keep in place of every move, and the moves that keep them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from trackers.core.model.moves import Move
from trackers.core.model.score_sheet import Sheet
from trackers.core.model.shapes import Between, Count, Id, Json, JsonOf, Malformed, PlayerId, Signed
from trackers.core.model.state import (
    Key,
    Reason,
    S,
    SheetFigures,
    State,
    Tracking,
    range_at,
    value_at,
)
from trackers.core.model.verdict import CoreRule, Fix, breach
from trackers.core.rules.corrections import TableMove
from trackers.core.rules.play import Play

COUNTED = Reason("counted")


@dataclass(frozen=True)
class Counter:
    """A number of the state. A player's `key` goes on from `players.<id>.`

    `least` and `most` are what the rules allow. It is in a game only while the state's value under
    `only_if` is neither null nor false. `read_by` are the table's moves whose outcome goes by it.
    """

    id: Id
    key: Key
    of: Literal["player", "table"] = "player"
    least: int | None = None
    most: int | None = None
    only_if: Key | None = None
    read_by: tuple[Id, ...] = ()

    def key_for(self, player: str) -> str:
        return f"players.{player}.{self.key}" if self.of == "player" else self.key

    def value(self, state: State, player: str) -> int:
        """An entry that a mapping lacks counts as 0."""
        return value_at(state, self.key_for(player)) or 0

    def is_in(self, state: State) -> bool:
        switch = value_at(state, self.only_if) if self.only_if else True
        return switch is not None and switch is not False

    def limits(self, state_type: type) -> Between:
        held = range_at(state_type, self.key_for("p1"))
        least = held.least if self.least is None else self.least
        return Between(least, held.most if self.most is None else self.most, held.step)


@dataclass(frozen=True, kw_only=True)
class ListedCounter(Counter):
    """A number that `count` changes, in multiples of `step`.

    A player's `key` goes on from `players.<id>.` It is in a game only while the state's value under
    `only_if` is neither null nor false. `read_by` are the table's moves whose outcome goes by it.
    """

    least: int
    most: int
    step: int


@dataclass(frozen=True, kw_only=True)
class CountMove(Move):
    """Changes a counter by an amount. `player` owns it or, if it is the table's, changed it."""

    type: Literal["count"] = "count"
    player: PlayerId = field()
    counter: Id
    by: Signed


@dataclass(frozen=True, kw_only=True)
class HandInSheet(TableMove):
    """Ends a game of counters. The score is this sheet's, whose players are in seat order.

    `known` is the sheet as the counters gave it: a figure that is unchanged from it follows its
    counter. `counts` has each player's count that a typed figure depends on, such as trophies: if
    that changes, the figure is asked again. Left out, both are those of the present state. While
    any figure is `missing`, the sheet is kept and the game is not over.
    """

    type: Literal["hand_in_sheet"] = "hand_in_sheet"
    sheet: Annotated[Json, JsonOf(Sheet)]
    known: Annotated[Json, JsonOf(Sheet)] | None = None
    counts: Mapping[PlayerId, Count] | None = None
    missing: SheetFigures | None = None


@dataclass(frozen=True, kw_only=True)
class SetTracking(TableMove):
    """Drops to counters, or goes on in full as a game entered midway."""

    type: Literal["set_tracking"] = "set_tracking"
    tracking: Tracking


def describe_counter(counter: Counter, state_type: type[State]) -> ListedCounter:
    return ListedCounter(**vars(counter) | vars(counter.limits(state_type)))


def change_counter(
    play: Play[S], counter: Counter, player: str, by: int, why: Reason = COUNTED
) -> None:
    """Past a floor or a limit is a breach. If it is overruled, the number goes as far as it can."""
    key, value = counter.key_for(player), counter.value(play.state, player)
    limits = counter.limits(type(play.state))
    if by % limits.step:
        raise Malformed("by", "not_a_multiple", step=limits.step)
    is_under, is_over = by < 0 and value + by < limits.least, by > 0 and value + by > limits.most
    if is_under or is_over:
        code = CoreRule.BELOW_FLOOR if is_under else CoreRule.ABOVE_LIMIT
        limit = limits.least if is_under else limits.most
        fix = Fix(key, limit - by) if limits.least <= limit - by <= limits.most else None
        play.report(breach(code, fix, counter=counter.id, has=value, to=value + by, limit=limit))
    if value_at(play.state, key) is None:
        play.set(key, 0, why)
    play.shift(key, by, why)
