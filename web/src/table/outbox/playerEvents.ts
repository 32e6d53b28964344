/** The player's events. They remove a confirmed write only by `discard`, or by tapping back to 0. */

import type { Amendment, Change, Choice, Move } from "../../api/types";
import { movesInEffect } from "../model/movesInEffect";
import { cannotSend, sheetKey } from "./selectors";
import {
  type Action,
  asAmendment,
  checkOf,
  type Draft,
  isConfirmed,
  isOpenTapRun,
  type Machine,
  OUT_OF_TURN,
  reasonOf,
  replace,
  type Write,
  waitingFor,
} from "./writes";

/** Ten seconds, plus one because the server gives its times in whole seconds. */
const SAME_EVENT_MS = 11_000;
const MAX_DISCARDED = 20;
const QUEUED = { is: "queued" } as const;
const EDITING = { is: "editing", reason: "unchecked" } as const;

export type NewWrite = Action & Pick<Write, "id" | "what" | "estimate"> & { seen?: number };

export interface EnterOptions {
  /** Show it for confirmation first. With `unless_asked`, an answer to its question confirms it. */
  review?: boolean | "unless_asked";
  /** This phone's time, and the types of move that happen once for all players. */
  now?: number;
  tableEvents?: string[];
}

function queued({ table }: Machine, write: NewWrite): Write {
  return { ...write, seen: write.seen ?? table.revision, epoch: table.epoch, status: QUEUED };
}

/** Asks the player if the move may repeat another phone's event, or our own unsaved move. */
function askIfRepeated(
  m: Machine,
  draft: Draft,
  { now = 0, tableEvents = [] }: EnterOptions,
): Draft {
  const { log, device, clockOffset } = m.table;
  const isEvent = (move?: Move | null) => tableEvents.includes(move?.type ?? "");
  const recent = movesInEffect(log)
    .filter((entry) => entry.device !== device && isEvent(entry.move) && isEvent(draft.move))
    .find((entry) => now + clockOffset - Date.parse(entry.at) < SAME_EVENT_MS);
  if (recent) {
    const seen = Math.min(draft.seen, recent.revision - 1);
    return waitingFor({ ...draft, seen }, { reason: "overtaken" });
  }
  const isSame = (it: Write) =>
    it.kind === "move" && JSON.stringify(it.move) === JSON.stringify(draft.move);
  const repeats = m.writes.some(
    (it) => isSame(it) && isConfirmed(it) && !it.waited && !it.estimate,
  );
  return repeats ? waitingFor(draft, { reason: "repeat" }) : draft;
}

/** Edits a write that waits for the player. Any other may already be stored, so it is left alone. */
function editWaiting(m: Machine, id: string, change: (write: Write) => Write[]): Machine {
  const write = m.writes.find((each) => each.id === id && reasonOf(each));
  return write ? replace(m, write, ...change(write)) : m;
}

function editWaitingMove(m: Machine, id: string, change: (draft: Draft) => Write[]): Machine {
  return editWaiting(m, id, (write) => (write.kind === "move" ? change(write) : [write]));
}

/** Queues the move again with these changes. A move in the past is checked instead. */
function resubmitted(draft: Draft, changes: Partial<Draft> = {}): Draft {
  const heeded =
    draft.heeded || reasonOf(draft) === "turn" || Boolean(checkOf(draft)?.cautions?.length);
  const status = draft.past ? { ...EDITING, reviewing: false } : QUEUED;
  return { ...draft, ...changes, heeded, status, previous: draft };
}

export function rememberDiscarded(m: Machine, id: string): Machine {
  return {
    ...m,
    discarded: [...m.discarded, { id, seen: m.table.revision }].slice(-MAX_DISCARDED),
  };
}

function endTapRun(m: Machine): Machine {
  const run = m.writes.find(isOpenTapRun);
  return run ? replace(m, run, { ...run, status: QUEUED }) : m;
}

function append(m: Machine, write: Write): Machine {
  return { ...m, toggled: [], writes: [...endTapRun(m).writes, write] };
}

/** The open run of taps that this count would join. */
export function tapRunFor({ writes }: Machine, move: Move) {
  const run = writes.find(isOpenTapRun) as (Draft & { move: { type: "count" } }) | undefined;
  const isSame = move.type === "count" && run?.move.counter === move.counter;
  return isSame && run.move.player === move.player ? run : undefined;
}

export const playerEvents = {
  enter(m: Machine, given: NewWrite, how: EnterOptions = {}): Machine {
    const write = queued(m, given);
    if (how.review || (write.kind === "move" && write.past)) {
      write.status = { ...EDITING, reviewing: how.review === true };
    }
    return append(m, write.kind === "move" && !write.past ? askIfRepeated(m, write, how) : write);
  },

  /** One tap on a counter. Taps on the same counter are one write, until a `endTapRun`. */
  tap(m: Machine, tap: NewWrite & { kind: "move"; move: { type: "count" } }): Machine {
    const run = tapRunFor(m, tap.move);
    if (!run) return append(m, { ...queued(m, tap), status: { is: "queued", growing: true } });
    const move = { ...run.move, by: run.move.by + tap.move.by };
    const estimate = [...(run.estimate ?? []), ...(tap.estimate ?? [])];
    return move.by ? replace(m, run, { ...run, move, estimate, what: tap.what }) : replace(m, run);
  },

  endTapRun,

  confirm: (m: Machine, id: string) => editWaitingMove(m, id, (draft) => [resubmitted(draft)]),

  answer: (m: Machine, id: string, choice: Choice) =>
    editWaitingMove(m, id, (draft) => {
      // The check's choices include those that the rules filled in, which keeps the order right.
      const check = checkOf(draft);
      const move = { ...draft.move, choices: [...(check?.move.choices ?? []), choice] } as Move;
      return [check?.question ? resubmitted(draft, { move }) : draft];
    }),

  recordAnyway: (m: Machine, id: string) =>
    editWaitingMove(m, id, (draft) => {
      // In an outage the player's turn may still come, so accept only the other breaches.
      const mayWait = reasonOf(draft) === "rules" && (draft.waited || cannotSend(m));
      const codes = (checkOf(draft)?.breaches.map(({ code }) => code) ?? []).filter(
        (code) => !draft.anyway.includes(code),
      );
      const others = codes.filter((code) => code !== OUT_OF_TURN);
      const recorded = mayWait && others.length > 0 ? others : codes;
      return [resubmitted(draft, { anyway: [...draft.anyway, ...recorded] })];
    }),

  defer: (m: Machine, id: string) =>
    editWaitingMove(m, id, (it) => [resubmitted(it, { deferred: true })]),

  edit: (m: Machine, id: string, move: Move) =>
    editWaitingMove(m, id, (draft) => [
      waitingFor({ ...draft, move }, { reason: "unchecked" }, true),
    ]),

  /** Enters another move ahead of this one, such as the correction that a breach calls for. */
  enterFirst: (m: Machine, id: string, first: NewWrite, review: boolean) =>
    editWaitingMove(m, id, (draft) => [
      queued(m, first),
      review ? waitingFor(draft, { reason: "unchecked" }, true) : { ...draft, status: QUEUED },
    ]),

  /** The player has seen the table up to this revision, and still wants the write entered. */
  confirmOvertaken: (m: Machine, id: string, seen: number) =>
    editWaiting(m, id, (write) => {
      // After a restore, an undo's or amendment's target is a different entry, so it keeps its epoch.
      const epoch = write.kind === "move" ? m.table.epoch : write.epoch;
      const next = { ...write, seen: write.kind === "move" ? seen : write.seen, epoch };
      if (!isConfirmed(write)) return [waitingFor(next, { reason: "unchecked" })];
      return [{ ...next, status: QUEUED, previous: write }];
    }),

  /** Inserts the move before another phone's entry. */
  putBefore: (m: Machine, id: string, target: number, seen: number) =>
    editWaitingMove(m, id, (draft) => {
      const { move, anyway } = draft;
      const write = asAmendment(draft, { op: "insert", target, move, anyway, keep_order: true });
      return [{ ...write, seen, status: QUEUED, previous: draft }];
    }),

  editAmendment: (m: Machine, id: string, amendment: Amendment) =>
    editWaiting(m, id, (write) => [write.kind === "amendment" ? { ...write, amendment } : write]),

  /** The player has accepted these changes, previewed at this revision. */
  confirmAmendment: (m: Machine, id: string, seen: number, estimate: Change[]) =>
    editWaiting(m, id, (write) => [
      { ...write, seen, epoch: m.table.epoch, estimate, status: QUEUED },
    ]),

  back: (m: Machine, id: string) =>
    editWaiting(m, id, (write) => {
      const { previous } = write;
      const is = isConfirmed(write) ? "blocked" : "editing";
      return [previous ? ({ ...previous, status: { ...previous.status, is } } as Write) : write];
    }),

  /** Opens or closes a write's sheet. Closing removes the write only if it is unconfirmed. */
  toggle(m: Machine, id: string): Machine {
    const write = m.writes.find((each) => each.id === id);
    if (!write) return m;
    if (!isConfirmed(write)) return replace(m, write);
    const key = sheetKey(write);
    const others = m.toggled.filter((each) => each !== key);
    return { ...m, toggled: m.toggled.includes(key) ? others : [...others, key] };
  },

  /** A write that was sent may already be stored, so it is replaced by an undo. */
  discard(m: Machine, id: string, undoId: string): Machine {
    const write = m.writes.find((each) => each.id === id);
    if (!write) return m;
    if (write.kind === "undo") return write.status.is === "sent" ? m : replace(m, write);
    if (write.status.is !== "sent") return replace(rememberDiscarded(m, id), write);
    const { seen, what } = write;
    return replace(m, write, queued(m, { kind: "undo", id: undoId, of: id, seen, what }));
  },

  /** A write from a backup file is blocked, since it may have been discarded or re-entered. */
  restore(m: Machine, write: Write, detail: string): Machine {
    const status = { is: "blocked", reviewing: false, reason: "problem", detail } as const;
    return append(m, { ...write, status, waited: true, preview: undefined, previous: undefined });
  },

  acceptSurprise: (m: Machine, id: string): Machine => ({
    ...m,
    surprises: m.surprises.filter(({ entry }) => entry.id !== id),
  }),
};
