"""Finding and starting a table's rematch."""

from flask import g
from flask_restx import Namespace, Resource

from api.http.operations import method_for, operation
from api.resources.shapes import RematchOffer
from trackers.service.operations.rematches import describe_rematch, start_rematch
from trackers.service.table import Table

routes = Namespace("rematches", "Playing again", path="/")


@routes.route(start_rematch.path)
class TableRematch(Resource):
    post = method_for(start_rematch)

    @operation({200: RematchOffer}, right="watch")
    def get(self, table: Table) -> RematchOffer:
        """Get the table that follows this one, if this token opens it"""
        id = g.call.host.find_rematch(table)
        return RematchOffer(describe_rematch(g.call.host, table, id) if id else None)
