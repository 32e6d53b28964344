"""A tile that an amendment puts in another cell is still the tile that later moves meant."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from trackers.core.model.moves import Move
from trackers.core.model.state import Change
from trackers.core.rules.corrections import Adjust
from trackers.insecta.model.moves import ScoreLetter

# As in `players.p1.collection.0,0`.
PARTS_OF_A_TILES_KEY = 4


def tiles_moved(was: Sequence[Change], now: Sequence[Change]) -> dict[str, str]:
    """A cell that was emptied stands for itself again."""
    moved = {change.key: change.key for change in _of_tiles(was) if change.after is None}
    for old, new in zip(_laid(was), _laid(now), strict=False):
        if (_owner(old), old.after["kind"]) == (_owner(new), new.after["kind"]):
            moved[old.key] = new.key
    return moved


def following(move: Move, moved: Mapping[str, str]) -> Move:
    def followed(key: str) -> str:
        parts = key.split(".")
        tile = ".".join(parts[:PARTS_OF_A_TILES_KEY])
        return ".".join((moved.get(tile, tile), *parts[PARTS_OF_A_TILES_KEY:]))

    if isinstance(move, ScoreLetter):
        key = followed(f"players.{move.player}.collection.{move.cell}")
        return replace(move, cell=key.rpartition(".")[2])
    if isinstance(move, Adjust):
        return replace(move, edits=tuple(replace(e, key=followed(e.key)) for e in move.edits))
    return move


def _of_tiles(changes: Sequence[Change]) -> list[Change]:
    return [change for change in changes if change.key.split(".")[2:-1] == ["collection"]]


def _laid(changes: Sequence[Change]) -> list[Change]:
    return [change for change in _of_tiles(changes) if change.before is None]


def _owner(change: Change) -> str:
    return change.key.split(".")[1]
