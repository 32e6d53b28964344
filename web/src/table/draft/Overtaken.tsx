import type { Entry } from "../../api/types";
import { Button } from "../../ui/controls";
import { t, term } from "../../words";
import { AmendmentPreview } from "../corrections/AmendmentPreview";
import { orderMatters, tableEvents } from "../model/counters";
import { movesInEffect } from "../model/movesInEffect";
import { entriesMissedBy, isAlreadyDone } from "../outbox/selectors";
import { isRemoval, type Write } from "../outbox/writes";
import { useTable } from "../session/context";

/** Shown when another phone entered something first, possibly the same move. */
export function Overtaken({ write }: { write: Write }) {
  const { session } = useTable();
  const { machine, revision } = session;
  const missed = entriesMissedBy(write, machine);
  // Two production entries have the same summary, so add their rounds.
  const nameOf = ({ summary, round }: Entry) =>
    missed.some((other) => other.summary === summary && other.round !== round)
      ? `${term("game", "round", { round })} · ${summary}`
      : summary;
  const missedList = missed.length > 0 && (
    <ul class="panel workings">
      {missed.map((entry) => (
        <li key={entry.revision}>{nameOf(entry)}</li>
      ))}
    </ul>
  );
  if (write.kind !== "move") {
    const message = write.kind === "amendment" ? "amendment_overtaken" : "step_overtaken";
    return (
      <>
        <p role="alert">
          {t(isRemoval(write) ? "removal_overtaken" : message, { what: write.what })}
        </p>
        {missedList}
        {write.kind === "amendment" && <AmendmentPreview write={write} />}
      </>
    );
  }

  const isDone = isAlreadyDone(write, missed, [
    ...tableEvents(),
    ...(session.ui.movesAnyoneMayEnter ?? []),
  ]);
  const others = movesInEffect(missed).filter(({ move }) => move && orderMatters(write.move, move));
  const asksOrder = others.length > 0 && !isDone;
  return (
    <>
      <p role="alert">{t(isDone ? "already_done" : asksOrder ? "before_or_after" : "overtaken")}</p>
      {missedList}
      {others.map((entry, index) => (
        <Button
          key={entry.revision}
          onClick={() => session.dispatch("putBefore", write.id, entry.revision, revision)}
        >
          {t(index ? "came_between" : "came_before", {
            what: nameOf(entry),
            after: nameOf(others[index - 1] ?? entry),
          })}
        </Button>
      ))}
      {(others.length === 0 || (session.isCountersOnly && !session.isOver)) && (
        <Button
          key={revision}
          onClick={() => session.dispatch("confirmOvertaken", write.id, revision)}
        >
          {t(asksOrder ? "came_after" : "enter_anyway")}
        </Button>
      )}
    </>
  );
}
