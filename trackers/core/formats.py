"""Bringing a stored game up to date. Only this and each game's `formats.py` know an old shape.

A game's shapes are its stored format, and a release in which any of them differs raises FORMAT. A
field that is added with a default needs no more than that. One that is renamed, moved or read
otherwise needs an Upgrade. A move's new field defaults to None, which its JSON leaves out: a
request that is repeated across an upgrade is known by the digest of that JSON.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from trackers.core.model.shapes import Json, Malformed, from_json, shape_of, to_json
from trackers.core.model.state import default_at, hint_at

FORMAT = 3


class NewerFormat(Exception):
    """The data was stored by a later release, and must not be touched by this one."""


class Upgrade:
    """One game's step from a format to the next: pure functions of JSON, which use no shape.

    A game overrides what it needs. `key` and `value` serve changes, adjustments and fixes alike.
    """

    def state(self, state: Json) -> Json:
        return state

    def key(self, key: str) -> str:
        return key

    def value(self, key: str, value: Any) -> Any:
        """What stood under this old key. It may be None, or the amount of a shift."""
        return value

    def move(self, move: Json) -> Json:
        """Any move but an adjustment. One that it does not recognise is given back as it is."""
        return move

    def edits(self, edits: list[Json]) -> list[Json]:
        return [self._keyed(edit, "value") for edit in edits]

    def changes(self, changes: list[Json]) -> list[Json]:
        """All of one entry's. An undo has them reversed, and must still mirror its target's."""
        return [self._keyed(change, "before", "after") for change in changes]

    def entry(self, entry: Json) -> Json:
        """An entry of the log, or a move that an amendment revised."""
        new = entry | {"changes": self.changes(entry["changes"])}
        if move := entry.get("move"):
            is_adjustment = move["type"] == "adjust"
            new["move"] = (
                move | {"edits": self.edits(move["edits"])} if is_adjustment else self.move(move)
            )
        if breaches := entry.get("breaches"):
            new["breaches"] = [
                each | {"fix": self._keyed(each["fix"], "value")} if each.get("fix") else each
                for each in breaches
            ]
        if revised := entry.get("revised"):
            new["revised"] = [self.entry(each) for each in revised]
        return new

    def table(self, table: Json) -> Json:
        """Entries keep their number, order and ids, since phones know them by those."""
        return table | {
            "opening": self.state(table["opening"]),
            "entries": [self.entry(entry) for entry in table["entries"]],
            "state": self.state(table["state"]),
        }

    def _keyed(self, record: Json, *values: str) -> Json:
        key = record["key"]
        new = {name: self.value(key, record[name]) for name in values if name in record}
        return record | new | {"key": self.key(key)}


@dataclass(frozen=True)
class _FillDefaults(Upgrade):
    """The last step of every upgrade, and the only one that uses today's shapes.

    A piece in a change gains its new fields, since a phone puts it into the state as it is.
    Release 0.2.0 also wrote null in an amendment for a field that an upgraded table had not yet
    stored. That null stands for the field's default.
    """

    state_type: type

    def changes(self, changes: list[Json]) -> list[Json]:
        filled = ((change, self._keyed(change, "before", "after")) for change in changes)
        # What went from its default to null, or back, did not change at all.
        return [new for old, new in filled if new == old or new["before"] != new["after"]]

    def value(self, key: str, value: Any) -> Any:
        # What does not fit is left for whoever reads it to refuse.
        with suppress(Malformed):
            hint = hint_at(self.state_type, key)
            if value is None and not shape_of(hint).optional:
                return to_json(default_at(self.state_type, key))
            if isinstance(value, dict | list):
                return to_json(from_json(hint, value))
        return value

    def edits(self, edits: list[Json]) -> list[Json]:
        """A move stays as it was sent."""
        return edits


def upgrade_table(
    table: Json, format: int, upgrades: Mapping[int, Upgrade], state_type: type
) -> Json:
    """A table's `opening`, `entries` and `state` in FORMAT. `upgrades` are its game's."""
    if format > FORMAT:
        raise NewerFormat
    for reached in range(format + 1, FORMAT + 1):
        if reached in upgrades:
            table = upgrades[reached].table(table)
    return _FillDefaults(state_type).table(table) if format < FORMAT else table
