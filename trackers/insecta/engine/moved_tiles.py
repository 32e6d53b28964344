"""When an amendment moves a tile, rewrites later moves to use the tile's new cell."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from trackers.core.model.moves import Move
from trackers.core.model.state import Change
from trackers.core.rules.corrections import Adjust
from trackers.insecta.model.moves import ScoreLetter

# As in `players.p1.collection.0,0`.
TILE_KEY_PARTS = 4


def find_new_keys(old_changes: Sequence[Change], new_changes: Sequence[Change]) -> dict[str, str]:
    """Maps old keys to new keys. An emptied cell maps to itself, which ends its redirection."""
    new_keys = {old.key: old.key for old in _tile_changes(old_changes) if old.after is None}
    for old, new in zip(_placements(old_changes), _placements(new_changes), strict=False):
        if (_owner(old), old.after["kind"]) == (_owner(new), new.after["kind"]):
            new_keys[old.key] = new.key
    return new_keys


def with_new_keys(move: Move, new_keys: Mapping[str, str]) -> Move:
    def new_key(key: str) -> str:
        parts = key.split(".")
        tile = ".".join(parts[:TILE_KEY_PARTS])
        return ".".join((new_keys.get(tile, tile), *parts[TILE_KEY_PARTS:]))

    if isinstance(move, ScoreLetter):
        key = new_key(f"players.{move.player}.collection.{move.cell}")
        return replace(move, cell=key.rpartition(".")[2])
    if isinstance(move, Adjust):
        edits = tuple(replace(edit, key=new_key(edit.key)) for edit in move.edits)
        return replace(move, edits=edits)
    return move


def _tile_changes(changes: Sequence[Change]) -> list[Change]:
    return [change for change in changes if change.key.split(".")[2:-1] == ["collection"]]


def _placements(changes: Sequence[Change]) -> list[Change]:
    return [change for change in _tile_changes(changes) if change.before is None]


def _owner(change: Change) -> str:
    return change.key.split(".")[1]
