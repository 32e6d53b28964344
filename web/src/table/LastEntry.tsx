import { useState } from "preact/hooks";
import { newId } from "../api/client";
import { Icon, IconButton } from "../ui/Icon";
import { Sheet } from "../ui/Sheet";
import { t } from "../words";
import { Breaches } from "./Breaches";
import { ChangeList } from "./ChangeList";
import { useCurrent, useTable } from "./context";
import { describeEntry } from "./describe";
import type { Session } from "./session";
import { Workings } from "./Workings";

async function lastEntries(session: Session) {
  const last = await session.entry(session.revision);
  return last && { last, undoable: await session.entry(last.undoable) };
}

/** What was last entered, what to do about it on the table, and the way to take it back. */
export function LastEntry() {
  const { session, drafts } = useTable();
  const { last, undoable } = useCurrent(lastEntries).value ?? {};
  const [explaining, setExplaining] = useState(false);
  if (!last) return null;

  // `seen` is the entry named here, so the button can only remove what it says.
  const step = (kind: "undo" | "redo") =>
    drafts.alone(() => session.step(kind, { id: newId(), seen: last.revision }));
  const what = undoable ? describeEntry(session, undoable) : t("nothing_to_undo");
  const chores = session.ui.onTheTable(last, session.state);
  const prompt = [last.kind === "undo" && t("undone"), ...chores].filter(Boolean).join(" ");
  const { move, workings } = last;
  const isGames = move && move.type !== "adjust" && move.type !== "house_rule";
  const sum = isGames && last.kind === "move" && session.ui.arithmetic?.(move, workings);

  return (
    <section class="last-entry" aria-label={t("last_entry")}>
      <div role="status">
        <span>{[what, sum].filter(Boolean).join(" · ")}</span>
        {prompt && <strong>{prompt}</strong>}
        <button type="button" aria-label={t("why")} onClick={() => setExplaining(true)} />
      </div>
      {!session.watching && last.redoable > 0 && (
        <IconButton icon="redo" label={t("redo")} onClick={() => step("redo")} />
      )}
      {!session.watching && (
        <button
          type="button"
          aria-label={t("undo_what", { what })}
          disabled={!undoable || drafts.outbox.drafts.value.some((draft) => draft.waited)}
          onClick={() => step("undo")}
        >
          <Icon name="undo" />
          {t("undo")}
        </button>
      )}
      {explaining && (
        <Sheet
          title={last.kind === "undo" ? t("undone") : what}
          onClose={() => setExplaining(false)}
        >
          {sum && <b>{sum}</b>}
          <Breaches breaches={last.breaches} />
          <Workings workings={workings} />
          <ChangeList changes={last.changes} />
        </Sheet>
      )}
    </section>
  );
}
