"""Listing the moves that count, and amending one of them."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from trackers.core.history.amendments import AmendableLog, Amendment, AmendmentBlocked
from trackers.core.history.log import Entry, EntryHeader, MoveRefused
from trackers.core.history.move_history import build_move_history
from trackers.core.model.shapes import Malformed, to_json
from trackers.core.model.state import State
from trackers.core.text.explanation import Outcome
from trackers.service.calls import Call, Reply, operation
from trackers.service.language import Translator
from trackers.service.operations.moves import write
from trackers.service.problems import Refusal
from trackers.service.replies import History, Obstacle, Preview, Steps, Written
from trackers.service.requests import AmendmentRequest, StepsQuery
from trackers.service.table import Table
from trackers.service.wording import build_check, moves_with_text, steps_with_text, traces_with_text


@operation("GET", "/tables/<id>/history", "TableHistory", {200: History})
def history(call: Call, table: Table) -> History:
    """List the moves that count, after undos and amendments"""
    imported = table.imported

    def history_of(entries: Sequence[Entry]) -> History:
        record = build_move_history(entries)
        return History(
            revision=table.revision,
            moves=moves_with_text(record.builder.timeline().steps, call.translator),
            inserted=tuple(sorted(record.inserted)),
            replaced=tuple(sorted(record.replaced)),
            traces=traces_with_text(record.discarded_moves(), call.translator),
            imported=imported,
        )

    return table.run_on_log(history_of)


@operation("GET", "/tables/<id>/steps", "TableSteps", {200: Steps}, query=StepsQuery)
def steps(call: Call, table: Table, query: StepsQuery) -> Steps:
    """List the moves that count, with their current changes and workings"""

    def steps_of(amendable: AmendableLog[Any]) -> Steps:
        found = amendable.steps()
        if query.revision is not None:
            found = [found[amendable.timeline.index_of(query.revision, "revision")]]
        return Steps(table.revision, steps_with_text(found, call.translator))

    return table.run_on_amendable_log(steps_of)


@operation(
    "POST",
    "/tables/<id>/amendments",
    "Amendments",
    {201: Written, 200: Preview | Written, 422: Refusal},
    body=AmendmentRequest,
)
def amend(call: Call, table: Table, body: AmendmentRequest) -> Reply:
    """Replace, insert or remove an earlier move, and keep everything since"""
    amendment = Amendment(
        op=body.op,
        target=body.target,
        move=body.move,
        anyway=body.anyway,
        settle=body.settle,
        keep_order=body.keep_order or None,
    )
    if body.preview:
        table.require_epoch(body.epoch)
        table.require_newest(body.seen)
        preview = partial(_preview, amendment, table.device, call.translator)
        return Reply(200, table.run_on_amendable_log(preview))
    if body.id is None or body.seen is None:
        raise Malformed("id" if body.id is None else "seen", "required")

    def build_entry(header: EntryHeader) -> tuple[Entry, State]:
        table.require_newest(body.seen)
        return table.run_on_amendable_log(lambda amendable: amendable.amend(header, amendment))

    return write(call, table, body.id, body.epoch, to_json(amendment), build_entry)


def _preview(
    amendment: Amendment, device: str, translator: Translator, amendable: AmendableLog[Any]
) -> Preview:
    before = amendable.log.score()
    try:
        outcome = amendable.preview(amendment, device)
    except MoveRefused as refusal:
        check = build_check(refusal.verdict, translator, refusal.anyway)
        target = refusal.revision if isinstance(refusal, AmendmentBlocked) else None
        return Preview(Obstacle(**vars(check), target=target, state=refusal.verdict.state), before)
    return Preview(
        obstacle=None,
        score_before=before,
        score_after=amendable.log.game.score_as_played(outcome.state),
        changes=outcome.changes,
        explanation=translator.explainer.explain(Outcome(outcome.changes)),
        marked=moves_with_text(outcome.marked, translator),
        adjustments=moves_with_text(outcome.adjustments, translator),
    )
