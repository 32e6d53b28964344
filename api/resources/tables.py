"""Reading and deleting a table."""

from flask_restx import Namespace, Resource

from api.http.context import context
from api.http.operations import method_for, operation
from trackers.service.operations import tables
from trackers.service.table import Table

routes = Namespace("tables", "Starting a game", path="/")


@routes.route(tables.view.path)
class OneTable(Resource):
    get = method_for(tables.view)

    @operation({204: None}, right="create")
    def delete(self, table: Table) -> None:
        """Delete a table permanently, with its creator's token"""
        context().tables.store.delete(table.id)
