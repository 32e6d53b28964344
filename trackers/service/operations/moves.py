"""Checking, entering and taking back moves."""

from collections.abc import Callable
from typing import Any

from trackers.core.history.log import Entry, EntryHeader, Log
from trackers.core.model.shapes import to_json
from trackers.core.model.state import State
from trackers.service.calls import Call, Reply, operation
from trackers.service.problems import Refusal, field
from trackers.service.replies import Check, Offers, Written
from trackers.service.requests import MoveRequest, OptionsQuery, StepRequest, TableCheckRequest
from trackers.service.table import Act, Table, digest_of
from trackers.service.wording import check_of, offer_of

WRITTEN = {201: Written, 200: Written}


@operation("GET", "/tables/<id>/options", "PlayerOptions", {200: Offers}, query=OptionsQuery)
def options(call: Call, table: Table, query: OptionsQuery) -> Offers:
    """Judge a player's own moves, and the playing of the cards named"""
    state, speaker = table.state_before(query.before), call.speaker

    def offers() -> Offers:
        verdicts = table.game.options(state, query.player, query.cards, query.types)
        return Offers(table.revision, tuple(offer_of(verdict, speaker) for verdict in verdicts))

    return call.host.run_long(offers)


@operation(
    "POST", "/tables/<id>/checks", "Checks", {200: Check}, body=TableCheckRequest, right="watch"
)
def check(call: Call, table: Table, body: TableCheckRequest) -> Check:
    """Judge a move, and store nothing"""
    table.require_not_overtaken(body.move, body.seen)
    with field("move"):
        return call.host.run_long(
            lambda: check_of(table.game.judge(table.state, body.move), call.speaker, body.anyway)
        )


@operation("POST", "/tables/<id>/moves", "Moves", {**WRITTEN, 422: Refusal}, body=MoveRequest)
def enter(call: Call, table: Table, body: MoveRequest) -> Reply:
    """Enter a move"""

    def act(stamp: EntryHeader) -> tuple[Entry, State]:
        table.require_not_overtaken(body.move, body.seen)
        with field("move"):
            return call.host.run_long(
                lambda: table.log.enter(stamp, body.move, body.anyway, cautious=body.cautious)
            )

    return write(call, table, body.id, body.epoch, [to_json(body.move), sorted(body.anyway)], act)


@operation("POST", "/tables/<id>/undo", "Undo", WRITTEN, body=StepRequest)
def undo(call: Call, table: Table, body: StepRequest) -> Reply:
    """Take back the last entry that stands"""
    return _step(call, table, body, "undo", Log.undo)


@operation("POST", "/tables/<id>/redo", "Redo", WRITTEN, body=StepRequest)
def redo(call: Call, table: Table, body: StepRequest) -> Reply:
    """Bring back what was last undone"""
    return _step(call, table, body, "redo", Log.redo)


def write(call: Call, table: Table, id: str, epoch: str | None, request: object, act: Act) -> Reply:
    """`request` is what must be the same when an `id` comes again."""
    stamp = EntryHeader(id=id, device=table.device, at=call.host.now(), digest=digest_of(request))
    entry, is_new = table.write(stamp, epoch, act)
    [worded] = table.worded([entry], call.speaker)
    written = Written(table.revision, worded, table.state, table.status)
    return Reply(201 if is_new else 200, written)


def _step(
    call: Call,
    table: Table,
    body: StepRequest,
    kind: str,
    take: Callable[[Log[Any], EntryHeader], tuple[Entry, State]],
) -> Reply:
    def act(stamp: EntryHeader) -> tuple[Entry, State]:
        table.require_newest(body.seen)
        table.log.prefetch(kind)
        return call.host.run_long(lambda: take(table.log, stamp))

    return write(call, table, body.id, body.epoch, [kind, body.seen], act)
