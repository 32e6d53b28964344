"""Starting, opening and deleting tables."""

from typing import Any

from flask_restx import Namespace, Resource

from api.http.context import services
from api.http.operations import operation
from api.http.rate_limits import NEW_TABLES
from api.tables.stored import Table
from trackers.core.game import Game
from trackers.service.replies import CreatedTable, GameId, TableView
from trackers.service.requests import PastQuery, TableRequest

routes = Namespace("tables", "Starting a game", path="/")


@routes.route("/tables")
class TableList(Resource):
    @operation({201: CreatedTable}, body=TableRequest, starts=NEW_TABLES)
    def post(self, game: Game[Any], body: TableRequest) -> CreatedTable:
        """Start a table"""
        opening = body.opening(game)
        return services().tables.create(game, opening, (), opening)


@routes.route("/tables/<id>")
class OneTable(Resource):
    @operation({200: TableView}, query=PastQuery, right="watch")
    def get(self, table: Table, query: PastQuery) -> TableView:
        """Get a table's state"""
        state = table.state_before(query.before)
        game = GameId(table.game.id)
        return TableView(table.id, game, table.epoch, table.revision, state, table.device)

    @operation({204: None}, right="create")
    def delete(self, table: Table) -> None:
        """Delete a table for good, with its creator's token"""
        table.store.delete(table.id)
