"""The document that a game is exported as."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from trackers.core.formats import FORMAT, upgrade_table
from trackers.core.game import Game
from trackers.core.history.log import Entry
from trackers.core.model.shapes import Between, Length, Malformed
from trackers.core.model.state import State
from trackers.service.replies import GameId, SameBothWays
from trackers.service.store import MAX_ENTRIES
from trackers.service.table import Table

MAX_ARCHIVE_BYTES = 32 * 1024 * 1024


@dataclass(frozen=True, kw_only=True)
class Archive(SameBothWays):
    """A whole game. `state` is the result of the entries, so a missing entry is detected."""

    format: Literal["tablekeeper"]
    version: Annotated[int, Between(1, FORMAT)]
    game: GameId
    opening: State
    entries: Annotated[tuple[Entry, ...], Length(0, MAX_ENTRIES)]
    state: State


def build_archive(table: Table) -> Archive:
    return Archive(
        format="tablekeeper",
        version=FORMAT,
        game=GameId(table.game.id),
        opening=table.store.opening(),
        entries=table.run_on_log(tuple),
        state=table.state,
    )


def upgrade_archive(body: object, games: Mapping[str, Game[Any]]) -> object:
    """Upgrade an export to the current format. A foreign or newer file gets one clear error."""
    if not isinstance(body, dict) or body.get("format") != "tablekeeper":
        raise Malformed("format", "not_an_export")
    if type(version := body.get("version")) is int and version > FORMAT:
        raise Malformed("version", "newer_export", version=version, most=FORMAT)
    game = next((each for each in games.values() if each.id == body.get("game")), None)
    if not (game and type(version) is int and version > 0):
        return body
    try:
        return body | upgrade_table(body, version, game.upgrades, game.state_type)
    except (AttributeError, LookupError, TypeError, ValueError):
        # The upgrade steps expect a real export, and crash on anything else.
        raise Malformed("format", "not_an_export") from None
