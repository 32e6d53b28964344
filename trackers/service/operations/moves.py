"""Checking, entering and taking back moves."""

from trackers.core.history.log import Entry, EntryHeader
from trackers.core.model.shapes import to_json, within
from trackers.core.model.state import State
from trackers.service.calls import Call, Reply, operation
from trackers.service.problems import Refusal
from trackers.service.replies import Check, Offers, Written
from trackers.service.requests import MoveRequest, OptionsQuery, StepRequest, TableCheckRequest
from trackers.service.table import EntryBuilder, Table, digest_of
from trackers.service.wording import build_check, build_offer

WRITTEN = {201: Written, 200: Written}


@operation("GET", "/tables/<id>/options", "PlayerOptions", {200: Offers}, query=OptionsQuery)
def options(call: Call, table: Table, query: OptionsQuery) -> Offers:
    """Judge a player's own moves, and whether they can play the given cards"""
    state, translator = table.state_before(query.before), call.translator

    def offers() -> Offers:
        if query.in_order:
            verdicts = table.game.cards_in_order(state, query.player, query.cards)
        else:
            verdicts = table.game.options(state, query.player, query.cards, query.types)
        return Offers(
            table.revision, tuple(build_offer(verdict, translator) for verdict in verdicts)
        )

    return call.host.run_long(offers)


@operation(
    "POST", "/tables/<id>/checks", "Checks", {200: Check}, body=TableCheckRequest, right="watch"
)
def check(call: Call, table: Table, body: TableCheckRequest) -> Check:
    """Judge a move, and store nothing"""
    table.require_not_overtaken(body.move, body.seen)
    with within("move"):
        return call.host.run_long(
            lambda: build_check(
                table.game.judge(table.state, body.move), call.translator, body.anyway
            )
        )


@operation("POST", "/tables/<id>/moves", "Moves", {**WRITTEN, 422: Refusal}, body=MoveRequest)
def enter(call: Call, table: Table, body: MoveRequest) -> Reply:
    """Enter a move"""

    def build_entry(header: EntryHeader) -> tuple[Entry, State]:
        table.require_not_overtaken(body.move, body.seen)
        with within("move"):
            return call.host.run_long(
                lambda: table.log.enter(header, body.move, body.anyway, cautious=body.cautious)
            )

    return write(
        call, table, body.id, body.epoch, [to_json(body.move), sorted(body.anyway)], build_entry
    )


@operation("POST", "/tables/<id>/undo", "Undo", WRITTEN, body=StepRequest)
def undo(call: Call, table: Table, body: StepRequest) -> Reply:
    """Take back the last entry that still counts"""
    return _undo_or_redo(call, table, body, "undo")


@operation("POST", "/tables/<id>/redo", "Redo", WRITTEN, body=StepRequest)
def redo(call: Call, table: Table, body: StepRequest) -> Reply:
    """Bring back what was last undone"""
    return _undo_or_redo(call, table, body, "redo")


def write(
    call: Call, table: Table, id: str, epoch: str | None, request: object, build_entry: EntryBuilder
) -> Reply:
    """Write an entry once. A repeated `id` must come with the same `request`."""
    header = EntryHeader(id=id, device=table.device, at=call.host.now(), digest=digest_of(request))
    entry, is_new = table.write(header, epoch, build_entry)
    [worded] = table.with_text([entry], call.translator)
    if is_new:
        call.host.on_written(table, worded)
    written = Written(table.revision, worded, table.state, table.status)
    return Reply(201 if is_new else 200, written)


def _undo_or_redo(call: Call, table: Table, body: StepRequest, kind: str) -> Reply:
    def build_entry(header: EntryHeader) -> tuple[Entry, State]:
        table.require_newest(body.seen)
        table.log.prefetch(kind)
        apply = table.log.undo if kind == "undo" else table.log.redo
        return call.host.run_long(lambda: apply(header))

    return write(call, table, body.id, body.epoch, [kind, body.seen], build_entry)
