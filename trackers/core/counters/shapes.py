"""Counters, and the moves of a table that tracks only counters."""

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
    """A number in the state. A player's `key` is relative to `players.<id>`.

    `least` and `most` are the limits that the rules allow. A table has the counter only while the
    value under `only_if` is neither null nor false. `read_by` lists the move types that read it.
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
        """A missing mapping entry counts as 0."""
        return value_at(state, self.key_for(player)) or 0

    def is_in_play(self, state: State) -> bool:
        switch = value_at(state, self.only_if) if self.only_if else True
        return switch is not None and switch is not False

    def limits(self, state_type: type) -> Between:
        type_range = range_at(state_type, self.key_for("p1"))
        least = type_range.least if self.least is None else self.least
        return Between(least, type_range.most if self.most is None else self.most, type_range.step)


@dataclass(frozen=True, kw_only=True)
class ListedCounter(Counter):
    """A number that `count` changes, in multiples of `step`.

    A player's `key` is relative to `players.<id>`. A table has the counter only while the value
    under `only_if` is neither null nor false. `read_by` lists the move types that read it.
    """

    least: int
    most: int
    step: int


class CountMove(Move):
    """Changes a counter by an amount. `player` is its owner, or who changed a shared counter."""

    type: Literal["count"] = "count"
    player: PlayerId = field()
    counter: Id
    by: Signed


class HandInSheet(TableMove):
    """Ends a game of counters, with this sheet as the score. Its players are in seat order.

    `known` is the sheet as prefilled from the counters. A figure that still has its prefilled value
    is updated when its counter changes. `counts` has each player's count that a typed figure
    depends on, such as trophies. If that count changes, the figure is asked for again. Both default
    to the current state's. While any figure is `missing`, the sheet is saved but the game goes on.
    """

    type: Literal["hand_in_sheet"] = "hand_in_sheet"
    sheet: Annotated[Json, JsonOf(Sheet)]
    known: Annotated[Json, JsonOf(Sheet)] | None = None
    counts: Mapping[PlayerId, Count] | None = None
    missing: SheetFigures | None = None


class SetTracking(TableMove):
    """Switches to counters, or to full tracking as in a game that is entered midway."""

    type: Literal["set_tracking"] = "set_tracking"
    tracking: Tracking


def describe_counter(counter: Counter, state_type: type[State]) -> ListedCounter:
    return ListedCounter(**vars(counter) | vars(counter.limits(state_type)))


def change_counter(
    play: Play[S], counter: Counter, player: str, by: int, why: Reason = COUNTED
) -> None:
    """Passing a limit is a breach. If it is overruled, the number is clamped to its type."""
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
