import { useState } from "preact/hooks";
import type { Entry } from "../../api/types";
import { Icon, IconButton } from "../../ui/Icon";
import { Sheet } from "../../ui/Sheet";
import { t } from "../../words";
import { isHeld } from "../sending/writes";
import { useCurrent, useTable } from "../session/context";
import { describeDraft, describeEntry } from "../session/describe";
import type { Counting } from "../session/runs";
import type { Session } from "../session/session";
import { Breaches } from "./Breaches";
import { ChangeList } from "./ChangeList";
import { Workings } from "./Workings";

const CORE_MOVES = ["adjust", "house_rule", "count", "hand_in_sheet", "set_tracking"];

async function lastEntries(session: Session) {
  const waiting = session.outlook.value.shown.at(-1);
  if (waiting) {
    const summary = describeDraft(session, waiting);
    const last = { ...waiting.foreseen, summary, kind: "move", revision: 0, redoable: 0 } as Entry;
    return { last, undoable: last, waiting };
  }
  const last = await session.entry(session.revision);
  if (!last) return undefined;
  const undoable = await session.entry(last.undoable);
  return { last, undoable };
}

/** Taps on a counter that are not in the log yet. Undo takes back these, and nothing older. */
function Run({ run }: { run: Counting }) {
  const { session, drafts } = useTable();
  const what = describeEntry(session, run);
  return (
    <section class="last-entry" aria-label={t("last_entry")}>
      <div role="status">
        <span>{what}</span>
      </div>
      <button
        type="button"
        key={run.id}
        aria-label={t("undo_what", { what })}
        onClick={() => drafts.discard(run)}
      >
        <Icon name="undo" />
        {t("undo")}
      </button>
    </section>
  );
}

/** What was last entered, what to do about it on the table, and the way to take it back. */
export function LastEntry() {
  const { session, drafts } = useTable();
  const { last, undoable, waiting } = useCurrent(lastEntries).value ?? {};
  const [explaining, setExplaining] = useState(false);
  const run = drafts.runs.pending.value.at(-1);
  if (run && run === drafts.outbox.writes.value.at(-1) && !isHeld(run)) return <Run run={run} />;
  // Its place is kept, so that the first tap on a counter moves nothing.
  if (!last) return session.keepsCounters ? <div class="last-entry" /> : null;

  const what = undoable?.summary ?? t("nothing_to_undo");
  const step = (kind: "undo" | "redo") =>
    waiting
      ? drafts.discard(waiting)
      : drafts.rewrites.step(kind, last.revision, kind === "undo" ? what : "");
  const prompt = session.ui.onTheTable(last, session.state).join(" ");
  const { move, workings } = last;
  const isGames = move && !CORE_MOVES.includes(move.type);
  const sum = isGames && last.kind === "move" && session.ui.arithmetic?.(move, workings);

  return (
    <section class="last-entry" aria-label={t("last_entry")}>
      <div role="status">
        <span>{[last.summary, sum].filter(Boolean).join(" · ")}</span>
        {prompt && <strong>{prompt}</strong>}
        {last.kind === "undo" && undoable && <small>{t("now_last", { what })}</small>}
        <button type="button" aria-label={t("why")} onClick={() => setExplaining(true)} />
      </div>
      {!session.watching && last.redoable > 0 && (
        <IconButton
          key={`redo ${last.revision}`}
          icon="redo"
          label={t("redo")}
          onClick={() => step("redo")}
        />
      )}
      {!session.watching && (
        <button
          type="button"
          key={waiting?.id ?? last.revision}
          aria-label={t("undo_what", { what })}
          disabled={!undoable || drafts.outbox.waiting.value.at(-1)?.id !== waiting?.id}
          onClick={() => step("undo")}
        >
          <Icon name="undo" />
          {t("undo")}
        </button>
      )}
      {explaining && (
        <Sheet title={last.summary} onClose={() => setExplaining(false)}>
          {sum && <b>{sum}</b>}
          {session.keepsCounters && prompt && <strong>{prompt}</strong>}
          <Breaches breaches={last.breaches} />
          <Workings workings={workings} />
          <ChangeList changes={last.changes} />
        </Sheet>
      )}
    </section>
  );
}
