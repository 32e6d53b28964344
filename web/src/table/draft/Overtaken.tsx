import { t } from "../../words";
import { orderMatters, tableEvents } from "../model/counters";
import { standing } from "../model/standing";
import { isAlreadyDone, unseenBy } from "../outbox/shown";
import type { Write } from "../outbox/writes";
import { AmendmentPreview } from "../recovery/AmendmentPreview";
import { useTable } from "../session/context";

/** Another phone got there first, and may have entered this very event. */
export function Overtaken({ write }: { write: Write }) {
  const { session } = useTable();
  const { machine, revision } = session;
  const unseen = unseenBy(write, machine);
  const meanwhile = (
    <ul class="workings">
      {unseen.map((entry) => (
        <li key={entry.revision}>{entry.summary}</li>
      ))}
    </ul>
  );
  if (write.kind !== "move") {
    return (
      <>
        <p role="alert">
          {t(write.kind === "amendment" ? "amendment_overtaken" : "step_overtaken")}
        </p>
        {meanwhile}
        {write.kind === "amendment" && <AmendmentPreview write={write} />}
      </>
    );
  }

  const isDone = isAlreadyDone(write, unseen, [
    ...tableEvents(),
    ...(session.ui.movesOfAnyone ?? []),
  ]);
  const others = standing(unseen).filter(({ move }) => move && orderMatters(write.move, move));
  const asksOrder = others.length > 0 && !isDone;
  return (
    <>
      <p role="alert">{t(isDone ? "already_done" : asksOrder ? "before_or_after" : "overtaken")}</p>
      {meanwhile}
      {others.map((entry, at) => (
        <button
          type="button"
          key={entry.revision}
          onClick={() => session.dispatch("putBefore", write.id, entry.revision, revision)}
        >
          {t(at ? "came_between" : "came_before", {
            what: entry.summary,
            after: others[at - 1]?.summary,
          })}
        </button>
      ))}
      {(others.length === 0 || (session.keepsCounters && !session.isOver)) && (
        <button
          type="button"
          key={revision}
          onClick={() => session.dispatch("insist", write.id, revision)}
        >
          {t(asksOrder ? "came_after" : "enter_all_the_same")}
        </button>
      )}
    </>
  );
}
