"""Starting, opening and deleting tables."""

from flask_restx import Namespace, Resource

from api.http.context import context
from api.http.operations import operation, served
from api.http.rate_limits import NEW_TABLES
from trackers.service.operations import tables
from trackers.service.table import Table

routes = Namespace("tables", "Starting a game", path="/")


@routes.route(tables.start.path)
class TableList(Resource):
    post = served(tables.start, starts=NEW_TABLES)


@routes.route(tables.view.path)
class OneTable(Resource):
    get = served(tables.view, right="watch")

    @operation({204: None}, right="create")
    def delete(self, table: Table) -> None:
        """Delete a table for good, with its creator's token"""
        context().tables.store.delete(table.id)
