import type { State, Status } from "../../api/types";
import type { StoredTable, Write } from "../outbox/writes";

/** The service's status for the stored table with these writes on top, which lead to `state`. */
export function statusAfter(table: StoredTable, writes: Write[], state: State): Status {
  let status: Status | undefined = table.table_status;
  for (const write of writes) {
    if (write.preview) status = write.preview.table_status;
    if (write.kind === "undo") {
      const before = table.log.find(({ revision }) => revision + 1 === write.target);
      // An undo that is on its way gets its status in a moment.
      status = before?.table_status ?? (write.waited ? undefined : status);
    }
  }
  return status ?? guessStatus(state);
}

/** For an undo made offline, or a table cached by an older release. It locks nobody out. */
function guessStatus({ active_player, players, tracking, phase }: State): Status {
  const isIdle = tracking === "counters" || phase === "finished";
  const seats = active_player ? [active_player] : Object.keys(players).sort();
  return { waiting_on: isIdle ? [] : seats, figures: {} };
}
