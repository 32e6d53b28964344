"""Starting and opening tables."""

from typing import Any

from trackers.core.game import Game
from trackers.service.calls import Call, operation
from trackers.service.replies import CreatedTable, GameId, TableView
from trackers.service.requests import PastQuery, TableRequest
from trackers.service.table import Table


@operation("POST", "/tables", "TableList", {201: CreatedTable}, body=TableRequest)
def start(call: Call, game: Game[Any], body: TableRequest) -> CreatedTable:
    """Start a table"""
    opening = call.host.run_long(lambda: body.opening(game))
    return call.host.create(game, opening, (), opening)


@operation("GET", "/tables/<id>", "OneTable", {200: TableView}, query=PastQuery)
def view(call: Call, table: Table, query: PastQuery) -> TableView:
    """Get a table's state"""
    state = table.state_before(query.before)
    game, status = GameId(table.game.id), table.game.status(state)
    return TableView(table.id, game, table.epoch, table.revision, state, table.device, status)
