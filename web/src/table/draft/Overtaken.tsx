import type { Entry } from "../../api/types";
import { t, term } from "../../words";
import { AmendmentPreview } from "../corrections/AmendmentPreview";
import { orderMatters, tableEvents } from "../model/counters";
import { standing } from "../model/standing";
import { entriesMissedBy, isAlreadyDone } from "../outbox/selectors";
import { isRemoval, type Write } from "../outbox/writes";
import { useTable } from "../session/context";

/** Shown when another phone entered something first, possibly the same move. */
export function Overtaken({ write }: { write: Write }) {
  const { session } = useTable();
  const { machine, revision } = session;
  const unseen = entriesMissedBy(write, machine);
  // Two production entries have the same summary, so add their rounds.
  const nameOf = ({ summary, round }: Entry) =>
    unseen.some((other) => other.summary === summary && other.round !== round)
      ? `${term("game", "round", { round })} · ${summary}`
      : summary;
  const meanwhile = unseen.length > 0 && (
    <ul class="workings">
      {unseen.map((entry) => (
        <li key={entry.revision}>{nameOf(entry)}</li>
      ))}
    </ul>
  );
  if (write.kind !== "move") {
    const words = write.kind === "amendment" ? "amendment_overtaken" : "step_overtaken";
    return (
      <>
        <p role="alert">
          {t(isRemoval(write) ? "removal_overtaken" : words, { what: write.what })}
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
            what: nameOf(entry),
            after: nameOf(others[at - 1] ?? entry),
          })}
        </button>
      ))}
      {(others.length === 0 || (session.keepsCounters && !session.isOver)) && (
        <button
          type="button"
          key={revision}
          onClick={() => session.dispatch("confirmOvertaken", write.id, revision)}
        >
          {t(asksOrder ? "came_after" : "enter_anyway")}
        </button>
      )}
    </>
  );
}
