"""Upgrades a stored game to the current format.

A game's dataclasses are its stored format, so a release that changes any of them increases FORMAT.
A new field with a default needs nothing more. A field that is renamed, moved or given a new meaning
needs an `Upgrade` in the game's `formats.py`. A move's new field must default to None, which JSON
omits: a request that is retried after an upgrade is recognised by the digest of that JSON.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from trackers.core.model.shapes import Json, Malformed, from_json, shape_of, to_json
from trackers.core.model.state import default_at, hint_at

FORMAT = 3


class NewerFormat(Exception):
    """A later release stored the data, so this release must not change it."""


class Upgrade:
    """Upgrades one game by one format. The methods take and return JSON, and use no dataclass.

    A game overrides what it needs. `key` and `value` apply to changes, adjustments and fixes.
    """

    def state(self, state: Json) -> Json:
        return state

    def key(self, key: str) -> str:
        return key

    def value(self, key: str, value: Any) -> Any:
        """The new form of a value under this old key. It may be None, or a shift's amount."""
        return value

    def move(self, move: Json) -> Json:
        """Not called for adjustments. Must return an unrecognised move unchanged."""
        return move

    def edits(self, edits: list[Json]) -> list[Json]:
        return [self._upgrade_keyed(edit, "value") for edit in edits]

    def changes(self, changes: list[Json]) -> list[Json]:
        """One entry's changes. An undo's result must still be the reverse of its target's."""
        return [self._upgrade_keyed(change, "before", "after") for change in changes]

    def entry(self, entry: Json) -> Json:
        """An entry of the log, or a move that an amendment revised."""
        new = entry | {"changes": self.changes(entry["changes"])}
        if move := entry.get("move"):
            is_adjustment = move["type"] == "adjust"
            new["move"] = (
                move | {"edits": self.edits(move["edits"])} if is_adjustment else self.move(move)
            )
        if breaches := entry.get("breaches"):
            new["breaches"] = [self._upgrade_breach(breach) for breach in breaches]
        if revised := entry.get("revised"):
            new["revised"] = [self.entry(step) for step in revised]
        return new

    def table(self, table: Json) -> Json:
        """Entries keep their revisions, order and ids, because phones refer to those."""
        return table | {
            "opening": self.state(table["opening"]),
            "entries": [self.entry(entry) for entry in table["entries"]],
            "state": self.state(table["state"]),
        }

    def _upgrade_breach(self, breach: Json) -> Json:
        fix = breach.get("fix")
        return breach | {"fix": self._upgrade_keyed(fix, "value")} if fix else breach

    def _upgrade_keyed(self, record: Json, *value_fields: str) -> Json:
        key = record["key"]
        new = {name: self.value(key, record[name]) for name in value_fields if name in record}
        return record | new | {"key": self.key(key)}


@dataclass(frozen=True)
class _FillDefaults(Upgrade):
    """The last step of every upgrade, and the only one that uses the current dataclasses.

    It adds new fields to the pieces in changes, because a phone copies those into its state as they
    are. It also repairs amendments from release 0.2.0, which wrote null instead of the default for
    a field that an upgraded table had not yet stored.
    """

    state_type: type

    def changes(self, changes: list[Json]) -> list[Json]:
        filled = ((change, self._upgrade_keyed(change, "before", "after")) for change in changes)
        # Drop a change between the default and null, since both mean the same.
        return [new for old, new in filled if new == old or new["before"] != new["after"]]

    def value(self, key: str, value: Any) -> Any:
        # Leave an invalid value as it is. The code that reads it will reject it.
        with suppress(Malformed):
            hint = hint_at(self.state_type, key)
            if value is None and not shape_of(hint).optional:
                return to_json(default_at(self.state_type, key))
            if isinstance(value, dict | list):
                return to_json(from_json(hint, value))
        return value

    def edits(self, edits: list[Json]) -> list[Json]:
        """Moves stay as they were sent."""
        return edits


def upgrade_table(
    table: Json, format: int, upgrades: Mapping[int, Upgrade], state_type: type
) -> Json:
    """A table's `opening`, `entries` and `state` in FORMAT, using its game's `upgrades`."""
    if format > FORMAT:
        raise NewerFormat
    for next_format in range(format + 1, FORMAT + 1):
        if next_format in upgrades:
            table = upgrades[next_format].table(table)
    return _FillDefaults(state_type).table(table) if format < FORMAT else table
