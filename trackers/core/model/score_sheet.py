"""The base classes of score sheets, and updating a sheet when its counters change."""

from typing import Any

from trackers.core.model.shapes import Json, Name, Record
from trackers.core.model.state import SheetFigure


class SheetPlayer(Record):
    name: Name


class Sheet(Record):
    """The final figures of a game whose moves were not tracked."""

    players: tuple[SheetPlayer, ...]


def merge_sheet(typed: Any, old: Any, new: Any) -> Any:
    """A three-way merge of a sheet whose prefilled figures have changed.

    Figures that the players changed or added are preserved. The others get their new values.
    """
    if old == new:
        return typed
    match typed, old, new:
        case dict(), dict(), dict():
            merged = {k: merge_sheet(typed.get(k), old.get(k), new.get(k)) for k in typed | new}
            # Omit a figure that is no longer prefilled, because null may be invalid for it.
            shared = typed.keys() & new.keys()
            return {k: value for k, value in merged.items() if k in shared or value is not None}
        case list(), list(), list() if len(typed) == len(old) == len(new):
            return [merge_sheet(*items) for items in zip(typed, old, new, strict=True)]
    return new if typed == old else typed


def reset_figure(sheet: Json, known: Json, figure: SheetFigure) -> Json:
    """The sheet with one figure reset to its prefilled value in `known`."""

    def reset(typed: Any, prefilled: Any, path: list[str]) -> Any:
        if not path:
            return prefilled
        first, *rest = path
        return (typed or {}) | {first: reset((typed or {}).get(first), prefilled[first], rest)}

    columns, index = list(sheet["players"]), int(figure.player.removeprefix("p")) - 1
    columns[index] = reset(columns[index], known["players"][index], figure.key.split("."))
    return sheet | {"players": columns}
