import { t } from "../../words";
import { isReadBy } from "../model/counters";
import { standing } from "../model/standing";
import { useCurrent, useTable } from "../session/context";
import type { Draft } from "../session/drafts";

const MOST_SHOWN = 5;

/** Another phone got there first, and may have entered this very event. */
export function Overtaken({ draft }: { draft: Draft }) {
  const { session, drafts } = useTable();
  const since = useCurrent(() => session.since(draft.seen), [draft.seen]).value ?? [];
  const value = since.filter(({ device }) => device !== session.device);
  const { move } = draft;
  const reader =
    move.type === "count" &&
    standing(since).find((entry) => value.includes(entry) && isReadBy(move, entry.move?.type));
  const isDone = value.some((entry) => entry.move?.type === move.type);
  return (
    <>
      <p role="alert">{t(reader ? "before_or_after" : isDone ? "already_done" : "overtaken")}</p>
      <ul class="workings">
        {value.slice(-MOST_SHOWN).map((entry) => (
          <li key={entry.revision}>{entry.summary}</li>
        ))}
      </ul>
      {reader && (
        <button type="button" onClick={() => drafts.rewrites.putBefore(draft, reader.revision)}>
          {t("came_before", { what: reader.summary })}
        </button>
      )}
      {(!reader || (session.keepsCounters && !session.isOver)) && (
        <button type="button" onClick={() => drafts.insist(draft)}>
          {t(reader ? "came_after" : "enter_all_the_same")}
        </button>
      )}
    </>
  );
}
