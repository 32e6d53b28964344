/** The outbox's state. docs/architecture.md has its diagram and invariants. */

import type { Amendment, Change, Check, Entry, Move, Schemas, State } from "../../api/types";

export const OUT_OF_TURN = "out_of_turn";

export type Action =
  | {
      kind: "move";
      move: Move;
      anyway: string[];
      /** The player has read its cautions, or that it ends another player's turn. */
      heeded?: boolean;
      /** This phone's rules must not judge it, since they may not know the others' moves. */
      deferred?: boolean;
      /** It is entered at an earlier moment, and becomes an amendment once it is complete. */
      past?: Pick<Amendment, "op" | "target"> & { state: State };
    }
  | { kind: "amendment"; amendment: Amendment }
  /** `target` is a revision. Until that is known, `of` is the id of a write that may be stored. */
  | { kind: "undo"; target?: number; of?: string }
  | { kind: "redo" };

/** Why a write waits for the player. `turn` waits only for its player's turn to come. */
export type Reason =
  | { reason: "unchecked" | "overtaken" | "repeat" | "already_undone" }
  | { reason: "rules" | "turn"; check: Check }
  | { reason: "problem"; detail: string };

export type Status =
  /** While `reviewing`, the move is shown for confirmation before any question is asked. */
  | ({ is: "editing" | "blocked"; reviewing: boolean } & Reason)
  /** A `growing` write is a run of taps that may go on. */
  | { is: "queued"; growing?: boolean }
  | { is: "sent" };

/** Whatever adds an entry to a table's log. Phones keep these, so their shape is a stored format. */
export type Write = Action & {
  /** The same however often it is sent or changed, so that it is stored only once. */
  id: string;
  /** The revision on show when the player began, and its epoch. */
  seen: number;
  epoch: string;
  status: Status;
  /** In words, for the screens that have no table open. */
  what: string;
  /** It could not be sent at once, so the player may no longer have it in mind. */
  waited?: boolean;
  /** What it changes, as far as that is known without the rules. */
  estimate?: Change[];
  /** What the rules made of it while it waited. */
  preview?: Check;
  /** Where Back leads. */
  previous?: Write;
};

export type Draft = Write & { kind: "move" };

/** The stored table as this phone last heard of it. `log` has its latest entries, with no gap. */
export type StoredTable = Schemas["TableView"] & {
  log: Entry[];
  /** The server's clock less this phone's, in milliseconds. */
  clockOffset: number;
};

/** What survives a reload. */
export interface Saved {
  writes: Write[];
  /** The last discarded writes, whose requests may yet be stored. None was, up to `seen`. */
  discarded: Pick<Write, "id" | "seen">[];
  /** Entries that were stored with other changes than the player had been `shown`. */
  surprises: { entry: Entry; shown: Change[] }[];
}

export interface Machine extends Saved {
  table: StoredTable;
  online: boolean;
  hasRules: boolean;
  sending: boolean;
  checking: boolean;
  /** The ids of the writes that have been judged since anything before them changed. */
  judged: string[];
  /** The sheets that the player has closed or, for a move that waits for its turn, opened. */
  toggled: string[];
}

export const NOTHING_SAVED: Saved = { writes: [], discarded: [], surprises: [] };

export function isConfirmed({ status }: Write): boolean {
  return status.is !== "editing";
}

export function isGrowing({ status }: Write): boolean {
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

/** It is out of turn, as the host or this phone's rules have found. */
export function waitsForTurn(write: Write): boolean {
  const breaches =
    write.kind === "move" && !write.anyway.includes(OUT_OF_TURN) && write.preview?.breaches;
  return reasonOf(write) === "turn" || (breaches || []).some(({ code }) => code === OUT_OF_TURN);
}

/** It will be stored with no more help from the player. */
export function isUnderWay(write: Write): boolean {
  return (reasonOf(write) ?? "turn") === "turn";
}

/** Puts these in the place of a write. It and all later writes are then judged again. */
export function replace(m: Machine, old: Write, ...next: Write[]): Machine {
  const at = m.writes.indexOf(old);
  const earlier = m.writes.slice(0, at);
  const judged = m.judged.filter((id) => earlier.some((write) => write.id === id));
  return { ...m, judged, writes: [...earlier, ...next, ...m.writes.slice(at + 1)] };
}

/** The write waits for the player. A confirmed write stays confirmed. */
export function held<W extends Write>(write: W, reason: Reason, reviewing?: boolean): W {
  const { status } = write;
  reviewing ??= "reviewing" in status && status.reviewing;
  const is = isConfirmed(write) ? "blocked" : "editing";
  return { ...write, preview: undefined, status: { is, reviewing, ...reason } };
}

/** The same write, with its id and its place, as an amendment. */
export function asAmendment(write: Write, amendment: Amendment): Write {
  const { id, seen, epoch, status, what, estimate } = write;
  return { id, seen, epoch, status, what, estimate, kind: "amendment", amendment };
}
