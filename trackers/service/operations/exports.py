"""Exporting and importing a whole game."""

from typing import Any

from trackers.core.game import Game
from trackers.core.history.import_check import check_log
from trackers.service.archives import MAX_ARCHIVE_BYTES, Archive, build_archive, upgrade_archive
from trackers.service.calls import Call, Reply, operation
from trackers.service.replies import CreatedTable
from trackers.service.table import Table


@operation("GET", "/tables/<id>/export", "Export", {200: Archive})
def export_game(call: Call, table: Table) -> Reply:
    """Get the whole game as one document, which holds no credential"""
    return Reply(200, build_archive(table), filename=f"{table.game.id}-{table.id}.json")


@operation(
    "POST",
    "/imports",
    "Imports",
    {201: CreatedTable},
    body=Archive,
    max_bytes=MAX_ARCHIVE_BYTES,
    prepare=upgrade_archive,
)
def import_game(call: Call, game: Game[Any], body: Archive) -> CreatedTable:
    """Make a new table of an exported game"""
    call.host.run_long(lambda: check_log(game, body.opening, body.entries, body.state))
    return call.host.create(game, body.opening, body.entries, body.state)
