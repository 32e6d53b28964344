"""Reading what has happened at a table."""

from flask import Response, request
from flask_restx import Namespace, Resource

from api.http.context import services
from api.http.operations import download, operation
from api.http.problems import speaker
from api.http.reading import whole_number
from api.tables.stored import Table
from trackers.core.earnings import cards_held, earnings
from trackers.core.log import Revision
from trackers.core.score import Score
from trackers.core.shapes import from_json
from trackers.service.replies import Earnings, LogPage, worded_entry
from trackers.service.requests import EventsQuery, LogQuery
from trackers.service.spreadsheet import score_csv

routes = Namespace("records", "The log and the score", path="/tables/<id>")


@routes.route("/log")
class TableLog(Resource):
    @operation({200: LogPage}, query=LogQuery, right="watch")
    def get(self, table: Table, query: LogQuery) -> LogPage:
        """Get a page of the log"""
        voice = speaker()
        entries = tuple(worded_entry(e, voice) for e in table.page(query.after, query.limit))
        last = query.after + len(entries)
        return LogPage(table.revision, entries, last if last < table.revision else None)


@routes.route("/events")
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
            after = from_json(Revision, whole_number(last), "Last-Event-ID")
        headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
        stream = services().live.stream(table, after, speaker())
        return Response(stream, headers=headers, mimetype="text/event-stream")


@routes.route("/score")
class TableScore(Resource):
    @operation({200: Score}, right="watch")
    def get(self, table: Table) -> Score:
        """Get the score as it stands"""
        return table.log.score()


@routes.route("/score.csv")
class ScoreFile(Resource):
    @operation({200: "text/csv"}, right="watch")
    def get(self, table: Table) -> Response:
        """Get the score sheet for a spreadsheet"""
        names = {seat: table.state.players[seat].name for seat in table.state.seats_from("p1")}
        sheet = score_csv(table.log.score(), names, speaker(), table.timeline().steps)
        return download(sheet, f"{table.game.id}-{table.id}.csv", "text/csv")


@routes.route("/earnings")
class TableEarnings(Resource):
    @operation({200: Earnings}, right="watch")
    def get(self, table: Table) -> Earnings:
        """List what each card has added to its owner's numbers, and what it cost"""

        def is_card(id: str) -> bool:
            return table.game.card_name(table.state, id) is not None

        return Earnings(earnings(table.steps(), is_card), cards_held(table.state, is_card))
