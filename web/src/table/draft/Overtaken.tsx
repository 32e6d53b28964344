import { t } from "../../words";
import { useCurrent, useTable } from "../session/context";
import type { Draft } from "../session/drafts";

const MOST_SHOWN = 5;

/** Another phone got there first, and may have entered this very event. */
export function Overtaken({ draft }: { draft: Draft }) {
  const { session, drafts } = useTable();
  const { value = [] } = useCurrent(async () => {
    return (await session.since(draft.seen)).filter(({ device }) => device !== session.device);
  }, [draft.seen]);
  const isDone = value.some((entry) => entry.move?.type === draft.move.type);
  return (
    <>
      <p role="alert">{t(isDone ? "already_done" : "overtaken")}</p>
      <ul class="workings">
        {value.slice(-MOST_SHOWN).map((entry) => (
          <li key={entry.revision}>{entry.summary}</li>
        ))}
      </ul>
      <button type="button" onClick={() => drafts.insist(draft)}>
        {t("enter_all_the_same")}
      </button>
    </>
  );
}
