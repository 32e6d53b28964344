import { newId } from "../api/client";
import { Icon, IconButton } from "../ui/Icon";
import { t } from "../words";
import { useCurrent, useTable } from "./context";
import { describeEntry } from "./describe";
import type { Session } from "./session";

async function lastEntries(session: Session) {
  const last = await session.entry(session.revision);
  return last && { last, undoable: await session.entry(last.undoable) };
}

/** What was last entered, what to do about it on the table, and the way to take it back. */
export function LastEntry() {
  const { session, drafts } = useTable();
  const { last, undoable } = useCurrent(lastEntries).value ?? {};
  if (!last) return null;

  // `seen` is the entry named here, so the button can only remove what it says.
  const step = (kind: "undo" | "redo") =>
    drafts.alone(() => session.step(kind, { id: newId(), seen: last.revision }));
  const what = undoable ? describeEntry(session, undoable) : t("nothing_to_undo");
  const chores = session.ui.onTheTable(last, session.state);
  const prompt = [last.kind === "undo" && t("undone"), ...chores].filter(Boolean).join(" ");

  return (
    <section class="last-entry" aria-label={t("last_entry")}>
      <div role="status">
        <span>{what}</span>
        {prompt && <strong>{prompt}</strong>}
      </div>
      {last.redoable > 0 && (
        <IconButton icon="redo" label={t("redo")} onClick={() => step("redo")} />
      )}
      <button
        type="button"
        aria-label={t("undo_what", { what })}
        disabled={!undoable}
        onClick={() => step("undo")}
      >
        <Icon name="undo" />
        {t("undo")}
      </button>
    </section>
  );
}
