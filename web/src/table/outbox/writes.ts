/** The outbox's state. docs/architecture.md has its diagram and invariants. */

import type {
  Amendment,
  Change,
  ChangeText,
  Check,
  Entry,
  Move,
  Schemas,
  State,
} from "../../api/types";

export const OUT_OF_TURN = "out_of_turn";

export type Action =
  | {
      kind: "move";
      move: Move;
      anyway: string[];
      /** The player has accepted its cautions, or that it ends another player's turn. */
      heeded?: boolean;
      /** Only the host may judge it, since this phone may have missed other players' moves. */
      deferred?: boolean;
      /** Set for a move entered into the past. It becomes an amendment once it is complete. */
      past?: Pick<Amendment, "op" | "target"> & { state: State };
    }
  | { kind: "amendment"; amendment: Amendment }
  /** `target` is the revision to undo. Until that is known, `of` is the id of a sent write. */
  | { kind: "undo"; target?: number; of?: string }
  | { kind: "redo" };

/** Why a write waits. All reasons need the player's answer, except `turn`. */
export type Reason =
  | { reason: "unchecked" | "overtaken" | "repeat" | "already_undone" }
  | { reason: "rules" | "turn"; check: Check }
  | { reason: "problem"; detail: string };

export type Status =
  /** While `reviewing`, the move is shown for confirmation before any question is asked. */
  | ({ is: "editing" | "blocked"; reviewing: boolean } & Reason)
  /** A `growing` write is a run of taps on a counter, which is not sent until it ends. */
  | { is: "queued"; growing?: boolean }
  | { is: "sent" };

/** A request that adds an entry to a table's log. Phones save these, so this is a stored format. */
export type Write = Action & {
  /** Stays the same when the write is resent or edited, so that it is stored only once. */
  id: string;
  /** The revision and epoch on screen when the player began the write. */
  seen: number;
  epoch: string;
  status: Status;
  /** Its summary, for screens that have no table open. */
  what: string;
  /** It could not be sent at once, so the player may have forgotten it. */
  waited?: boolean;
  /** What it changes, as far as that is known without the rules. */
  estimate?: Change[];
  /** The rules' verdict on it while it waited. */
  preview?: Check;
  /** The earlier version that Back restores. */
  previous?: Write;
};

export type Draft = Write & { kind: "move" };

/** This phone's latest copy of the stored table. `log` has its latest entries, with no gap. */
export type StoredTable = Schemas["TableView"] & {
  log: Entry[];
  /** The server's clock minus this phone's, in milliseconds. */
  clockOffset: number;
};

/** What survives a reload. */
export interface Saved {
  writes: Write[];
  /** Recently discarded writes, whose requests may still arrive. None is in the log up to `seen`. */
  discarded: Pick<Write, "id" | "seen">[];
  /** Entries whose stored changes differ from those that the player was `shown`. */
  surprises: { entry: Entry; shown: Change[]; shownTexts?: ChangeText[] }[];
}

export interface Machine extends Saved {
  table: StoredTable;
  online: boolean;
  hasRules: boolean;
  sending: boolean;
  checking: boolean;
  /** Ids of the writes whose verdict is current: nothing before them has changed since. */
  judged: string[];
  /** Sheets that the player has closed. A `turn` sheet starts closed, so there it means opened. */
  toggled: string[];
}

export const NOTHING_SAVED: Saved = { writes: [], discarded: [], surprises: [] };

export function isConfirmed({ status }: Write): boolean {
  return status.is !== "editing";
}

export function isOpenTapRun({ status }: Write): boolean {
  return status.is === "queued" && Boolean(status.growing);
}

export function isRemoval(write: Write): boolean {
  return write.kind === "amendment" && write.amendment.op === "remove";
}

export function reasonOf({ status }: Write): Reason["reason"] | undefined {
  return "reason" in status ? status.reason : undefined;
}

export function checkOf({ status }: Write): Check | undefined {
  return "check" in status ? status.check : undefined;
}

/** Whether the host or this phone's rules found the move to be out of turn. */
export function waitsForTurn(write: Write): boolean {
  const breaches =
    write.kind === "move" && !write.anyway.includes(OUT_OF_TURN) && write.preview?.breaches;
  return reasonOf(write) === "turn" || (breaches || []).some(({ code }) => code === OUT_OF_TURN);
}

/** Whether it will be stored without another answer from the player. */
export function isPending(write: Write): boolean {
  return (reasonOf(write) ?? "turn") === "turn";
}

/** Replaces a write with zero or more others. These and all later writes are judged again. */
export function replace(m: Machine, old: Write, ...next: Write[]): Machine {
  const index = m.writes.indexOf(old);
  const earlier = m.writes.slice(0, index);
  const judged = m.judged.filter((id) => earlier.some((write) => write.id === id));
  return { ...m, judged, writes: [...earlier, ...next, ...m.writes.slice(index + 1)] };
}

/** Makes the write wait for this reason. A confirmed write stays confirmed. */
export function waitingFor<W extends Write>(write: W, reason: Reason, reviewing?: boolean): W {
  const { status } = write;
  reviewing ??= "reviewing" in status && status.reviewing;
  const is = isConfirmed(write) ? "blocked" : "editing";
  return { ...write, preview: undefined, status: { is, reviewing, ...reason } };
}

/** Turns a write into an amendment, with the same id and status. */
export function asAmendment(write: Write, amendment: Amendment): Write {
  const { id, seen, epoch, status, what, estimate } = write;
  return { id, seen, epoch, status, what, estimate, kind: "amendment", amendment };
}
