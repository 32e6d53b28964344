"""Checking, entering and taking back moves."""

from collections.abc import Callable
from typing import Any

from flask import Response
from flask_restx import Namespace, Resource

from api.http.accept_language import wanted_language
from api.http.context import services
from api.http.operations import operation, reply
from api.http.problems import Failure, Refusal, field, speaker
from api.tables.stored import Table, Write
from trackers.core.log import Entry, Log, Stamp, overtaken
from trackers.core.shapes import to_json
from trackers.core.state import State
from trackers.service.language import Speaker
from trackers.service.replies import Check, Offers, Written, check_of, offer_of, worded_entry
from trackers.service.requests import MoveRequest, OptionsQuery, StepRequest, TableCheckRequest

routes = Namespace("moves", "Playing", path="/tables/<id>")

WRITTEN = {201: Written, 200: Written}


def write(table: Table, id: str, epoch: str | None, request: object, act: Write) -> Response:
    table, entry, is_new = services().tables.write(table, id, epoch, request, act)
    entry = worded_entry(entry, Speaker(wanted_language(), table.game, table.state))
    if is_new:
        return reply(Written(table.revision, entry, table.encoded_state), 201)
    return reply(Written(table.revision, entry, table.state), 200)


def require_newest(table: Table, seen: int) -> Table:
    if seen != table.revision:
        raise Failure(409, "stale")
    return table


def _require_not_overtaken(table: Table, body: TableCheckRequest) -> None:
    seen = table.revision if body.seen is None else body.seen
    unseen = (entry for entry in table.entries(seen) if not table.is_own(entry))
    if seen > table.revision or overtaken(table.game, body.move, unseen):
        raise Failure(409, "stale")


@routes.route("/options")
class PlayerOptions(Resource):
    @operation({200: Offers}, query=OptionsQuery, right="watch")
    def get(self, table: Table, query: OptionsQuery) -> Offers:
        """Judge a player's own moves, and the playing of the cards named"""
        state, voice = table.state_before(query.before), speaker()
        verdicts = table.game.options(state, query.player, query.cards, query.types)
        return Offers(table.revision, tuple(offer_of(verdict, voice) for verdict in verdicts))


@routes.route("/checks")
class Checks(Resource):
    @operation({200: Check}, body=TableCheckRequest, right="watch")
    def post(self, table: Table, body: TableCheckRequest) -> Check:
        """Judge a move, and store nothing"""
        _require_not_overtaken(table, body)
        with field("move"):
            return check_of(table.game.judge(table.state, body.move), speaker(), body.anyway)


@routes.route("/moves")
class Moves(Resource):
    @operation({**WRITTEN, 422: Refusal}, body=MoveRequest)
    def post(self, table: Table, body: MoveRequest) -> Response:
        """Enter a move"""

        def enter(newest: Table, stamp: Stamp) -> tuple[Entry, State]:
            _require_not_overtaken(newest, body)
            with field("move"):
                return newest.log.enter(stamp, body.move, body.anyway, cautious=body.cautious)

        request = [to_json(body.move), sorted(body.anyway)]
        return write(table, body.id, body.epoch, request, enter)


@routes.route("/undo")
class Undo(Resource):
    @operation(WRITTEN, body=StepRequest)
    def post(self, table: Table, body: StepRequest) -> Response:
        """Take back the last entry that stands"""
        return _step(table, body, "undo", Log.undo)


@routes.route("/redo")
class Redo(Resource):
    @operation(WRITTEN, body=StepRequest)
    def post(self, table: Table, body: StepRequest) -> Response:
        """Bring back what was last undone"""
        return _step(table, body, "redo", Log.redo)


def _step(
    table: Table,
    body: StepRequest,
    kind: str,
    take: Callable[[Log[Any], Stamp], tuple[Entry, State]],
) -> Response:
    def step(newest: Table, stamp: Stamp) -> tuple[Entry, State]:
        return take(require_newest(newest, body.seen).log, stamp)

    return write(table, body.id, body.epoch, [kind, body.seen], step)
