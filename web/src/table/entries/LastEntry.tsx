import { useState } from "preact/hooks";
import type { Entry } from "../../api/types";
import { Checklist } from "../../ui/Checklist";
import { Button } from "../../ui/controls";
import { Icon, IconButton } from "../../ui/Icon";
import { Sheet } from "../../ui/Sheet";
import { t, term } from "../../words";
import { undoTarget } from "../outbox/selectors";
import { isConfirmed, isPending, type Write } from "../outbox/writes";
import { useTable, useTableData } from "../session/context";
import { writeLabel } from "../session/labels";
import type { Session } from "../session/session";
import { Breaches } from "./Breaches";
import { ChangeList } from "./ChangeList";
import { Workings } from "./Workings";
import "./lastEntry.css";

/** The entry that an unstored write will become. */
function asEntry(session: Session, write: Write): Entry {
  const base = { breaches: [], redoable: 0 };
  const summary = writeLabel(session, write);
  const undone = write.kind === "undo" && { kind: "undo", summary: term("summary", "undo", write) };
  return { ...base, ...write.preview, id: write.id, kind: "move", summary, ...undone } as Entry;
}

/** Uses the newest entry's `undoable`, so older entries are rarely fetched. */
async function loadUndoTarget(session: Session): Promise<Entry | undefined> {
  const { after } = undoTarget(session.machine);
  return session.entry((await session.entry(after))?.undoable ?? 0);
}

/** The last entry and its instructions for the table, which open into a list, and Undo. */
export function LastEntry() {
  const { session, writer } = useTable();
  const { machine } = session;
  const [isOpen, setIsOpen] = useState(false);
  const { after, write } = undoTarget(machine);
  const loaded = useTableData(
    async () => ({ after, entry: await loadUndoTarget(session) }),
    [after],
  );
  const pendingWrites = machine.writes.filter((it) => isConfirmed(it) && isPending(it));
  // Skip a write that changes nothing on screen yet, or this panel would flicker.
  const pending = pendingWrites.findLast((it) => it.waited || it.estimate || it.preview);
  const last = pending ? asEntry(session, pending) : machine.table.log.at(-1);
  // Reserve the space, so that the first tap on a counter moves no button.
  if (!last) return session.isCountersOnly ? <div class="last-entry" /> : null;

  const stored = loaded.value?.entry;
  const target = write && write === pending ? last : stored;
  const what = target?.summary ?? t("nothing_to_undo");
  const isCurrent = write ? write === pending : loaded.value?.after === after;
  const undo = () => (write ? writer.discard(write) : stored && writer.undo(stored));
  const { changes, workings, arithmetic: sum, instructions = [] } = last.explanation ?? {};
  const prompt = instructions.join(" ");
  const nextToUndo = last.kind === "undo" && target && t("next_to_undo", { what });

  return (
    <section class="last-entry" aria-label={t("last_entry")}>
      <div role="status">
        <span class="abridged">{[last.summary, sum].filter(Boolean).join(" · ")}</span>
        {prompt && <strong class="abridged">{prompt}</strong>}
        {nextToUndo && <small class="abridged">{nextToUndo}</small>}
        <Button aria-label={t("why")} onClick={() => setIsOpen(true)}>
          <Icon name="expand" />
        </Button>
      </div>
      {!session.isWatching && last.redoable > 0 && (
        <IconButton
          key={`redo ${last.revision}`}
          icon="redo"
          label={t("redo")}
          onClick={() => writer.redo(last.revision)}
        />
      )}
      {!session.isWatching && (
        <Button
          key={last.id}
          aria-label={t("undo_what", { what })}
          disabled={!target || !isCurrent}
          onClick={undo}
        >
          <Icon name="undo" />
          {t("undo")}
        </Button>
      )}
      {isOpen && (
        <Sheet title={last.summary} onClose={() => setIsOpen(false)}>
          {sum && <b>{sum}</b>}
          {instructions.length > 1 ? (
            <Checklist name="entry_ticks" id={last.id} items={instructions} />
          ) : (
            prompt && <strong>{prompt}</strong>
          )}
          {nextToUndo && <small>{nextToUndo}</small>}
          <Breaches breaches={last.breaches} />
          <Workings workings={workings} />
          <ChangeList changes={changes} />
        </Sheet>
      )}
    </section>
  );
}
