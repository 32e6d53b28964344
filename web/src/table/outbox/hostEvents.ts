/** Events from the table's host, and from this phone's own rules. */

import type { Check, Entry, State } from "../../api/types";
import { reverseChanges, withChanges } from "../model/changes";
import { changesOnlyIn, entriesMissedBy } from "./selectors";
import {
  asAmendment,
  type Draft,
  isConfirmed,
  type Machine,
  OUT_OF_TURN,
  reasonOf,
  replace,
  type StoredTable,
  type Write,
  waitingFor,
} from "./writes";

/** How many entries are cached, so that Undo and the last entry work offline. */
export const RECENT_ENTRIES = 20;

/** The host's reply to a write or check that it rejected. */
export type Refusal = { check: Check } | { code: string; detail: string };

/** The revision after which entries are needed, when the table is at `revision`. */
export function logNeededAfter({ writes, discarded }: Machine, revision: number): number {
  return Math.max(
    0,
    Math.min(revision - RECENT_ENTRIES, ...[...writes, ...discarded].map(({ seen }) => seen - 1)),
  );
}

/** Gives an undo its target, if this entry is the write `of` or else the revision `seen`. */
function withUndoTarget(write: Write, entry: Entry): Write {
  if (write.kind !== "undo" || write.target) return write;
  if (write.of ? write.of !== entry.id : write.seen !== entry.revision) return write;
  if (entry.kind === "undo") return { ...write, target: entry.undoable };
  return {
    ...write,
    target: entry.undoable,
    what: entry.summary,
    estimate: reverseChanges(entry.changes),
  };
}

/** A write is done when its entry is seen, whether or not its reply ever comes. */
function markStored(m: Machine, entry: Entry): Machine {
  let { writes, discarded, surprises } = m;
  const { changes: shown, explanation } = writes.find(({ id }) => id === entry.id)?.preview ?? {};
  if (
    shown &&
    changesOnlyIn(shown, entry.changes).length + changesOnlyIn(entry.changes, shown).length > 0
  ) {
    surprises = [...surprises, { entry, shown, shownTexts: explanation?.changes }];
  }
  if (discarded.some(({ id }) => id === entry.id)) {
    discarded = discarded.filter(({ id }) => id !== entry.id);
    const undo = {
      kind: "undo",
      id: `undo-${entry.id}`,
      of: entry.id,
      what: entry.summary,
    } as const;
    writes = [
      { ...undo, seen: entry.revision, epoch: m.table.epoch, status: { is: "queued" } },
      ...writes,
    ];
  }
  writes = writes.filter(({ id }) => id !== entry.id).map((write) => withUndoTarget(write, entry));
  return { ...m, writes, discarded, surprises };
}

function withTable(m: Machine, table: StoredTable, entries: Entry[]): Machine {
  const isSame = table.epoch === m.table.epoch && table.revision === m.table.revision;
  const next = entries.reduce(markStored, {
    ...m,
    table,
    judged: isSame && m.online ? m.judged : [],
  });
  next.discarded = next.discarded.map(({ id }) => ({ id, seen: table.revision }));
  const after = logNeededAfter(next, table.revision);
  return {
    ...next,
    table: { ...table, log: table.log.filter(({ revision }) => revision > after) },
  };
}

/** A move can end the previous player's turn, whose remaining moves may still be unsent. */
export function endsOthersTurn({ move, changes }: Check): boolean {
  const first = changes.find(({ key }) => key === "active_player");
  return Boolean(first?.before) && first?.before !== move.player;
}

/** The move's next status, given the rules' verdict. The last check is just before sending. */
function withVerdict(draft: Draft, check: Check, isLastCheck: boolean): Write {
  const { status, waited, past, move, anyway } = draft;
  const isReviewed = "reviewing" in status && status.reviewing;
  if (past && !isReviewed && check.verdict === "legal") {
    const amendment = { op: past.op, target: past.target, move, anyway };
    return { ...asAmendment(draft, amendment), what: check.summary };
  }
  // The move will be in turn once it is stored, so it will not count as overruled.
  const preview = { ...check, changes: check.changes.filter(({ key }) => key !== "overruled") };
  const needsNoAnswer = isConfirmed(draft) && !isReviewed && (waited || !reasonOf(draft));
  const waitingForTurn = {
    ...waitingFor(draft, { reason: "turn", check }),
    ...(!check.question && { preview }),
  };
  const isLegal = check.verdict === "legal";
  if (isLegal && (reasonOf(draft) === "turn" || isLastCheck) && endsOthersTurn(check))
    return waitingForTurn;
  if (needsNoAnswer && isLegal && (draft.heeded || !check.cautions?.length)) {
    // Keep the preview that the player saw, to compare with the stored entry.
    if (isLastCheck) return draft;
    return { ...draft, preview, status: reasonOf(draft) ? { is: "queued" } : status };
  }
  const faults = check.breaches.filter(({ code }) => !anyway.includes(code));
  const isOnlyOutOfTurn =
    check.verdict === "illegal" && faults.every(({ code }) => code === OUT_OF_TURN);
  const mayWait = needsNoAnswer && waited && isOnlyOutOfTurn && faults.length > 0;
  return mayWait ? waitingForTurn : waitingFor(draft, { reason: "rules", check });
}

function withRefusal(write: Write, refusal: Refusal, isLastCheck = false): Write {
  if ("check" in refusal) {
    if (write.kind === "move") return withVerdict(write, refusal.check, isLastCheck);
    return waitingFor(write, { reason: "unchecked" });
  }
  const { code, detail } = refusal;
  // Retry: a stale undo finds its target again, and a closed table may reopen.
  if (code === "moved" ? write.status.is === "sent" : code === "stale" && write.kind === "undo") {
    return { ...write, status: { is: "queued" } };
  }
  return waitingFor(
    write,
    code === "stale" ? { reason: "overtaken" } : { reason: "problem", detail },
  );
}

/** Like `replace`, but the write's own verdict stays current. */
function replaceJudged(m: Machine, write: Write, next: Write): Machine {
  const { judged, ...rest } = replace(m, write, next);
  return { ...rest, judged: m.judged.includes(write.id) ? [...judged, write.id] : judged };
}

/** A move that waited may arrive in the middle of another player's turn, and would end it. */
export function needsLastCheck({ online, table, writes }: Machine, write: Write): boolean {
  if (write.kind !== "move" || write.status.is !== "queued" || !write.waited || write.heeded)
    return false;
  // Offline, the table may not have been read yet.
  if (!online) return false;
  const { active_player: active } = table.state;
  const isOthersTurn =
    active && active !== write.move.player && table.log.at(-1)?.device !== table.device;
  return Boolean(isOthersTurn && write === writes.find(isConfirmed));
}

export const hostEvents = {
  /** The table was fetched. `asked` is this phone's revision when it sent the request. */
  read(m: Machine, table: StoredTable, asked: number): Machine {
    // A revision below `asked` is not a late reply: the store was rolled back, so accept it.
    const isLateReply = table.revision >= asked && table.revision < m.table.revision;
    const newest = isLateReply && table.epoch === m.table.epoch ? m.table : table;
    // A closed table's epoch is "moved". Writes made then get the real one when it reopens.
    const writes = m.writes.map((it) =>
      it.epoch === "moved" ? { ...it, epoch: newest.epoch } : it,
    );
    return { ...withTable({ ...m, writes }, newest, table.log), online: true };
  },

  /** The cached copy was loaded, because the host cannot be reached. */
  readCopy(m: Machine, table: StoredTable): Machine {
    const next = { ...m, table, judged: [] };
    // If storage was full, the copy may be older than the entries that overtook a move.
    const isUnexplained = (it: Write) =>
      it.kind === "move" && reasonOf(it) === "overtaken" && entriesMissedBy(it, next).length === 0;
    const writes = m.writes.map((it) =>
      isUnexplained(it) ? waitingFor(it, { reason: "unchecked" }) : it,
    );
    return { ...next, writes };
  },

  entry(m: Machine, entry: Entry, state?: State): Machine {
    const { table } = m;
    if (entry.revision !== table.revision + 1) return m;
    state ??= withChanges(table.state, entry.changes);
    const log = [...table.log, entry];
    const { revision, table_status = table.table_status } = entry;
    return withTable(m, { ...table, revision, state, table_status, log }, [entry]);
  },

  lost: (m: Machine): Machine => (m.online ? { ...m, online: false, judged: [] } : m),

  rules: (m: Machine, hasRules: boolean): Machine => ({ ...m, hasRules, judged: [] }),

  /** The request for a write has ended: stored, refused or, with no outcome, unanswered. */
  sent(m: Machine, id: string, outcome?: Entry | Refusal): Machine {
    const write = m.writes.find((each) => each.id === id && each.status.is === "sent");
    const next = { ...m, sending: false };
    if (outcome && "revision" in outcome) return markStored(next, outcome);
    return write && outcome ? replaceJudged(next, write, withRefusal(write, outcome)) : next;
  },

  checked(m: Machine, id: string, outcome?: Refusal): Machine {
    const write = m.writes.find((each) => each.id === id && m.judged.includes(id));
    const next = { ...m, checking: false };
    if (!write || !outcome) return next;
    return replaceJudged(next, write, withRefusal(write, outcome, needsLastCheck(m, write)));
  },
};
