/**
 * The transfer of one table between this phone and the server, as a pure state machine.
 *
 *   closing ──> copying ──> copied ──> confirming ──> done
 *      └───────────┴──> cancelling ──> done
 *
 * Saving `copied` decides it. Before that, any fault rolls back. After it, each step is repeated
 * until it succeeds. The new table can be played from `confirming` on, with no connection.
 */

/** A table's id and token. */
export interface TableRef {
  table: string;
  token: string;
}

/** The fields that every status has. */
export interface Attempt {
  id: string;
  from: TableRef;
}

/** This is a stored format. */
export type Transfer = Attempt &
  (
    | { status: "closing" | "copying" | "cancelling" }
    | { status: "copied" | "confirming"; to: TableRef }
  );

export type Event =
  | { type: "start"; id: string; from: TableRef }
  | { type: "reloaded" | "retry" }
  | { type: "cancel" | "closed" | "listed" | "confirmed" | "reopened"; id: string }
  | { type: "copied"; id: string; to: TableRef }
  | { type: "failed"; id: string; error: unknown };

export type Effect =
  /** Do the work of this status. */
  | { type: "run"; transfer: Transfer }
  | { type: "discard"; copy: TableRef }
  /** Tell the player that it was rolled back. A reload has no `error`. */
  | { type: "report"; error?: unknown };

/** Undefined means no transfer. */
type Step = [state: Transfer | undefined, effects: Effect[]];

export function canCancel(transfer: Transfer): boolean {
  return transfer.status === "closing" || transfer.status === "copying";
}

function enter(transfer: Transfer, ...effects: Effect[]): Step {
  return [transfer, [{ type: "run", transfer }, ...effects]];
}

export function step(state: Transfer | undefined, event: Event): Step {
  const unchanged: Step = [state, []];
  if (event.type === "start") {
    return state ? unchanged : enter({ id: event.id, from: event.from, status: "closing" });
  }
  if (event.type === "copied") {
    const isAwaited = state?.id === event.id && state.status === "copying";
    if (isAwaited) return enter({ ...state, status: "copied", to: event.to });
    return [state, [{ type: "discard", copy: event.to }]];
  }
  if (!state || ("id" in event && event.id !== state.id)) return unchanged;

  const cancelling: Transfer = { id: state.id, from: state.from, status: "cancelling" };
  switch (event.type) {
    case "closed":
      return state.status === "closing" ? enter({ ...state, status: "copying" }) : unchanged;
    case "listed":
      return state.status === "copied" ? enter({ ...state, status: "confirming" }) : unchanged;
    case "confirmed":
    case "reopened":
      return [undefined, []];
    case "cancel":
      return canCancel(state) ? enter(cancelling) : unchanged;
    case "failed":
      return canCancel(state)
        ? enter(cancelling, { type: "report", error: event.error })
        : unchanged;
    case "reloaded":
      // A reload fails pending requests first, so the player may have missed the report.
      return "to" in state ? enter(state) : enter(cancelling, { type: "report" });
    case "retry":
      // Copying is never repeated: each attempt may leave a table behind.
      return canCancel(state) ? unchanged : enter(state);
  }
}
