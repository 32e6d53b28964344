/** Closing a phone's table whose game goes on elsewhere. The rules are api/tables/departures.py's. */

/** Part of a table's head, and so a stored format. */
export interface Departure {
  /** The table is closed. */
  moved?: boolean;
  /** The transfer that is under way. */
  transfer?: string;
  /** Transfers that have ended, whose late requests are refused. */
  ended?: string[];
}

export type DepartureRequest =
  { type: "close"; transfer: string } | { type: "confirm" | "reopen"; transfer?: string };

export type Refusal = "moved" | "transfer_ended";

const MOST_ENDED = 50;

export function statusOf({ moved, transfer }: Departure): "open" | "under_way" | "confirmed" {
  return transfer ? "under_way" : moved ? "confirmed" : "open";
}

export function changed(old: Departure, { type, transfer }: DepartureRequest): Departure | Refusal {
  const { ended = [] } = old;
  const endedWith = (id?: string) =>
    !id || ended.includes(id) ? ended : [...ended, id].slice(-MOST_ENDED);
  if (type === "close") {
    if (ended.includes(transfer)) return "transfer_ended";
    return old.moved && transfer !== old.transfer ? "moved" : { ...old, moved: true, transfer };
  }
  if (!transfer || transfer === old.transfer) {
    return { moved: type === "confirm", transfer: undefined, ended: endedWith(old.transfer) };
  }
  if (type === "reopen") return { ...old, ended: endedWith(transfer) };
  return statusOf(old) === "confirmed" ? old : "transfer_ended";
}
