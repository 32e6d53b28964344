"""Amending the past, and moving a whole game in and out."""

from typing import Any

from flask import Response
from flask_restx import Namespace, Resource

from api.archives import MOST_ARCHIVE_BYTES, Archive, archive_of, check_heading
from api.http.context import services
from api.http.operations import download, operation, reply
from api.http.problems import Refusal, speaker
from api.http.rate_limits import IMPORTS
from api.http.threads import aside
from api.resources.moves import require_newest, write
from api.tables.stored import Table, encode
from trackers.core.amending import Amendment, Blocked
from trackers.core.archive import check_log
from trackers.core.game import Game
from trackers.core.log import Refused
from trackers.core.shapes import Malformed, to_json
from trackers.core.timeline import Timeline
from trackers.core.traces import record_of
from trackers.service.replies import (
    CreatedTable,
    History,
    Obstacle,
    Preview,
    Steps,
    Written,
    check_of,
    summaries,
    worded_steps,
)
from trackers.service.requests import AmendmentRequest, StepsQuery

routes = Namespace("recovery", "When the table and the books disagree", path="/")


@routes.route("/tables/<id>/history")
class TableHistory(Resource):
    @operation({200: History}, right="watch")
    def get(self, table: Table) -> History:
        """List the moves that stand, with undos and amendments worked in"""
        record = record_of(list(table.entries()))
        return History(
            revision=table.revision,
            moves=summaries(record.timeline.steps, speaker()),
            inserted=tuple(sorted(record.inserted)),
            replaced=tuple(sorted(record.replaced)),
            traces=record.traces(),
            imported=table.imported,
        )


@routes.route("/tables/<id>/steps")
class TableSteps(Resource):
    @operation({200: Steps}, query=StepsQuery, right="watch")
    def get(self, table: Table, query: StepsQuery) -> Steps:
        """List the moves that stand, with their changes and workings as they now count"""
        steps = table.steps()
        if query.revision is not None:
            steps = [steps[Timeline(steps).place_of(query.revision, "revision")]]
        return Steps(table.revision, worded_steps(steps, speaker()))


@routes.route("/tables/<id>/amendments")
class Amendments(Resource):
    @operation({201: Written, 200: Preview | Written, 422: Refusal}, body=AmendmentRequest)
    def post(self, table: Table, body: AmendmentRequest) -> Response:
        """Replace, insert or remove an earlier move, and keep everything since"""
        amendment = Amendment(
            op=body.op, target=body.target, move=body.move, anyway=body.anyway, settle=body.settle
        )
        if body.preview:
            table.require_epoch(body.epoch)
            newest = table if body.seen is None else require_newest(table, body.seen)
            return reply(_preview(newest, amendment))
        if body.id is None or body.seen is None:
            raise Malformed("id" if body.id is None else "seen", "required")
        seen = body.seen
        return write(
            table,
            body.id,
            body.epoch,
            to_json(amendment),
            lambda newest, stamp: require_newest(newest, seen).past().amend(stamp, amendment),
        )


def _preview(table: Table, amendment: Amendment) -> Preview:
    voice, before = speaker(), table.log.score()
    try:
        outcome = table.past().preview(amendment, table.device)
    except Refused as refusal:
        check = check_of(refusal.verdict, voice, refusal.anyway)
        target = refusal.revision if isinstance(refusal, Blocked) else None
        return Preview(Obstacle(**vars(check), target=target, state=refusal.verdict.state), before)
    return Preview(
        obstacle=None,
        score_before=before,
        score_after=table.game.score_as_played(outcome.state),
        changes=outcome.changes,
        marked=summaries(outcome.marked, voice),
        adjustments=summaries(outcome.adjustments, voice),
    )


@routes.route("/tables/<id>/export")
class Export(Resource):
    @operation({200: Archive}, right="watch")
    def get(self, table: Table) -> Response:
        """Get the whole game as one document, which holds no credential"""
        name = f"{table.game.id}-{table.id}.json"
        return download(encode(archive_of(table)), name, "application/json")


@routes.route("/imports")
class Imports(Resource):
    @operation(
        {201: CreatedTable},
        body=Archive,
        most_bytes=MOST_ARCHIVE_BYTES,
        vet=check_heading,
        starts=IMPORTS,
    )
    def post(self, game: Game[Any], body: Archive) -> CreatedTable:
        """Make a new table of an exported game"""
        aside(lambda: check_log(game, body.opening, body.entries, body.state))
        return services().tables.create(game, body.opening, body.entries, body.state)
