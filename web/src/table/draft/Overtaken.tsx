import { t } from "../../words";
import { useCurrent, useTable } from "../session/context";
import { describeDeed } from "../session/describe";
import type { Draft } from "../session/drafts";

const MOST_SHOWN = 5;

/** Another phone got there first, and may have entered this very event. */
export function Overtaken({ draft }: { draft: Draft }) {
  const { session, drafts } = useTable();
  const { value = [] } = useCurrent(async () => {
    const others = (await session.since(draft.seen)).filter((e) => e.device !== session.device);
    const deeds = await Promise.all(others.map((entry) => describeDeed(session, entry)));
    return others.map((entry, at) => ({ entry, deed: deeds[at] }));
  }, [draft.seen]);
  const isDone = value.some(({ entry }) => entry.move?.type === draft.move.type);
  return (
    <>
      <p role="alert">{t(isDone ? "already_done" : "overtaken")}</p>
      <ul class="workings">
        {value.slice(-MOST_SHOWN).map(({ entry, deed }) => (
          <li key={entry.revision}>{deed}</li>
        ))}
      </ul>
      <button type="button" onClick={() => drafts.insist(draft)}>
        {t("enter_all_the_same")}
      </button>
    </>
  );
}
