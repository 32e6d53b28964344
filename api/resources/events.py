"""A table's event stream."""

from flask import Response, request
from flask_restx import Namespace, Resource

from api.http.context import context
from api.http.host import bearer_token
from api.http.large_bodies import send_in_pieces
from api.http.operations import operation
from api.http.responses import translator
from api.resources.shapes import EventsQuery
from api.tables.access import sha256
from api.tables.streams import Detail
from trackers.core.history.log import Revision
from trackers.core.model.shapes import from_json
from trackers.service.parsing import parse_integer
from trackers.service.table import Table

routes = Namespace("records", "The log and the score", path="/")


@routes.route("/tables/<id>/events")
class Events(Resource):
    @operation({200: "text/event-stream"}, query=EventsQuery, right="watch")
    def get(self, table: Table, query: EventsQuery) -> Response:
        """Follow the log live

        Each event's data is an entry, and its id the entry's revision. The stream starts after
        Last-Event-ID, or else after `after`, or else now.
        """
        table.require_epoch(query.epoch)
        after = table.revision if query.after is None else query.after
        if last := request.headers.get("Last-Event-ID"):
            after = from_json(Revision, parse_integer(last), "Last-Event-ID")
        headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
        detail: Detail = "status" if query.status else "summary" if query.summary else "stored"
        stream = context().streams.stream(
            table, sha256(bearer_token()), after, translator(), detail
        )
        return Response(send_in_pieces(stream), headers=headers, mimetype="text/event-stream")
