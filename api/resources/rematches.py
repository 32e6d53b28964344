"""Playing again, with the same devices."""

from flask import g
from flask_restx import Namespace, Resource

from api.http.context import context
from api.http.host import require_right_to_start
from api.http.operations import operation
from api.http.rate_limits import NEW_TABLES
from api.resources.shapes import Rematch, RematchOffer, RematchRequest
from api.tables import rematches
from trackers.service.calls import Reply
from trackers.service.problems import Failure
from trackers.service.store import MOVED
from trackers.service.table import Table

routes = Namespace("rematches", "Playing again", path="/")


@routes.route("/tables/<id>/rematch")
class TableRematch(Resource):
    @operation({200: RematchOffer}, right="watch")
    def get(self, table: Table) -> RematchOffer:
        """Get the table that follows this one, if this token opens it"""
        return RematchOffer(_offered(table))

    @operation({201: Rematch, 200: Rematch}, body=RematchRequest)
    def post(self, table: Table, body: RematchRequest) -> Reply:
        """Start the table that follows a finished game, for all its devices

        If there is one already, the reply is 200 with that table, however it was set up.
        """
        tables, is_made = context().tables, False
        if not rematches.rematch_of(tables, table.id):
            if table.epoch == MOVED:
                raise Failure(409, "moved")
            if not table.game.is_over(table.state):
                raise Failure(409, "not_over")
            require_right_to_start(body.key, NEW_TABLES)
            opening = g.call.host.run_long(lambda: body.opening(table.game))
            is_made = rematches.start(tables, table, opening)
        if not (rematch := _offered(table)):
            raise Failure(409, "not_invited")
        return Reply(201 if is_made else 200, rematch)


def _offered(old: Table) -> Rematch | None:
    if not (id := rematches.rematch_of(context().tables, old.id)):
        return None
    try:
        new = g.call.host.open(id).head().state
    except Failure:
        return None
    names = tuple(new.players[seat].name for seat in sorted(new.players))
    return Rematch(id, names, rematches.same_seats(old.state, new))
