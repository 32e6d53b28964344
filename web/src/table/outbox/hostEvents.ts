/** What the phone hears from the table's host, and from its own rules. */

import type { Check, Entry, State } from "../../api/types";
import { applied, reversed } from "../model/changes";
import { onlyIn, unseenBy } from "./shown";
import {
  asAmendment,
  type Draft,
  held,
  isConfirmed,
  type Machine,
  OUT_OF_TURN,
  reasonOf,
  replace,
  type StoredTable,
  type Write,
} from "./writes";

/** So many entries are kept for Undo and the last entry, with or without a connection. */
export const RECENT_ENTRIES = 20;

/** The host's answer to a write or a check that it did not take. */
export type Refusal = { check: Check } | { code: string; detail: string };

/** The log is needed after this revision, for a table that stands at `revision`. */
export function logNeededAfter({ writes, discarded }: Machine, revision: number): number {
  return Math.max(
    0,
    Math.min(revision - RECENT_ENTRIES, ...[...writes, ...discarded].map(({ seen }) => seen - 1)),
  );
}

/** An undo that has no target yet gets it from this entry. With no `of`, that is the one it saw. */
function aimed(write: Write, entry: Entry): Write {
  if (write.kind !== "undo" || write.target) return write;
  if (write.of ? write.of !== entry.id : write.seen !== entry.revision) return write;
  if (entry.kind === "undo") return { ...write, target: entry.undoable };
  return {
    ...write,
    target: entry.undoable,
    what: entry.summary,
    estimate: reversed(entry.changes),
  };
}

/** A write is done when its entry is seen, whether or not its reply ever comes. */
function settle(m: Machine, entry: Entry): Machine {
  let { writes, discarded, surprises } = m;
  const shown = writes.find(({ id }) => id === entry.id)?.preview?.changes;
  if (shown && onlyIn(shown, entry.changes).length + onlyIn(entry.changes, shown).length > 0) {
    surprises = [...surprises, { entry, shown }];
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
  writes = writes.filter(({ id }) => id !== entry.id).map((write) => aimed(write, entry));
  return { ...m, writes, discarded, surprises };
}

function withTable(m: Machine, table: StoredTable, entries: Entry[]): Machine {
  const isSame = table.epoch === m.table.epoch && table.revision === m.table.revision;
  const next = entries.reduce(settle, { ...m, table, judged: isSame && m.online ? m.judged : [] });
  next.discarded = next.discarded.map(({ id }) => ({ id, seen: table.revision }));
  const after = logNeededAfter(next, table.revision);
  return {
    ...next,
    table: { ...table, log: table.log.filter(({ revision }) => revision > after) },
  };
}

/** The next player's move may end a turn by itself, while the rest of that turn is still unsent. */
function takesTurn({ move, changes }: Check): boolean {
  const first = changes.find(({ key }) => key === "active_player");
  return Boolean(first?.before) && first?.before !== move.player;
}

/** What follows for a move from the rules' verdict. The last check comes just before it is sent. */
function withVerdict(draft: Draft, check: Check, isLastCheck: boolean): Write {
  const { status, waited, past, move, anyway } = draft;
  const isReviewed = "reviewing" in status && status.reviewing;
  if (past && !isReviewed && check.verdict === "legal") {
    const amendment = { op: past.op, target: past.target, move, anyway };
    return { ...asAmendment(draft, amendment), what: check.summary };
  }
  // A move that is out of turn here will not be so when it is stored.
  const preview = { ...check, changes: check.changes.filter(({ key }) => key !== "overruled") };
  const mayGoOn = isConfirmed(draft) && !isReviewed && (waited || !reasonOf(draft));
  const early = { ...held(draft, { reason: "turn", check }), ...(!check.question && { preview }) };
  const isLegal = check.verdict === "legal";
  if (isLegal && (reasonOf(draft) === "turn" || isLastCheck) && takesTurn(check)) return early;
  if (mayGoOn && isLegal && (draft.heeded || !check.cautions?.length)) {
    // What the player was shown is kept, to compare with what is stored.
    if (isLastCheck) return draft;
    return { ...draft, preview, status: reasonOf(draft) ? { is: "queued" } : status };
  }
  const faults = check.breaches.filter(({ code }) => !anyway.includes(code));
  const isEarly = check.verdict === "illegal" && faults.every(({ code }) => code === OUT_OF_TURN);
  const mayWait = mayGoOn && waited && isEarly && faults.length > 0;
  return mayWait ? early : held(draft, { reason: "rules", check });
}

function withRefusal(write: Write, refusal: Refusal, isLastCheck = false): Write {
  if ("check" in refusal) {
    if (write.kind === "move") return withVerdict(write, refusal.check, isLastCheck);
    return held(write, { reason: "unchecked" });
  }
  const { code, detail } = refusal;
  // An undo is aimed afresh, and a closed table may be opened again.
  if (code === "moved" ? write.status.is === "sent" : code === "stale" && write.kind === "undo") {
    return { ...write, status: { is: "queued" } };
  }
  return held(write, code === "stale" ? { reason: "overtaken" } : { reason: "problem", detail });
}

/** Replaces a write with what its judgement made of it. That still holds unless the table changed. */
function judge(m: Machine, write: Write, next: Write): Machine {
  const { judged, ...rest } = replace(m, write, next);
  return { ...rest, judged: m.judged.includes(write.id) ? [...judged, write.id] : judged };
}

/** A move that waited may follow the first half of another phone's turn, and would then end it. */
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
  /** The host's whole view. `asked` is the revision that this phone had when it asked. */
  read(m: Machine, table: StoredTable, asked: number): Machine {
    // Below `asked`, the store has fallen back to an older copy, and that is the table now.
    const isOutrun = table.revision >= asked && table.revision < m.table.revision;
    const newest = isOutrun && table.epoch === m.table.epoch ? m.table : table;
    // "moved" stands for the epoch that a closed table has again when it reopens.
    const writes = m.writes.map((it) =>
      it.epoch === "moved" ? { ...it, epoch: newest.epoch } : it,
    );
    return { ...withTable({ ...m, writes }, newest, table.log), online: true };
  },

  /** This phone's own copy, for a table that cannot be reached. */
  readCopy(m: Machine, table: StoredTable): Machine {
    const next = { ...m, table, judged: [] };
    // After a full storage, the copy may be older than the entries that overtook a move.
    const isUnexplained = (it: Write) =>
      it.kind === "move" && reasonOf(it) === "overtaken" && unseenBy(it, next).length === 0;
    const writes = m.writes.map((it) =>
      isUnexplained(it) ? held(it, { reason: "unchecked" }) : it,
    );
    return { ...next, writes };
  },

  entry(m: Machine, entry: Entry, state?: State): Machine {
    const { table } = m;
    if (entry.revision !== table.revision + 1) return m;
    state ??= applied(table.state, entry.changes);
    const log = [...table.log, entry];
    return withTable(m, { ...table, revision: entry.revision, state, log }, [entry]);
  },

  lost: (m: Machine): Machine => (m.online ? { ...m, online: false, judged: [] } : m),

  rules: (m: Machine, hasRules: boolean): Machine => ({ ...m, hasRules, judged: [] }),

  /** The request for a write has ended: stored, refused or, with no outcome, unanswered. */
  sent(m: Machine, id: string, outcome?: Entry | Refusal): Machine {
    const write = m.writes.find((each) => each.id === id && each.status.is === "sent");
    const next = { ...m, sending: false };
    if (outcome && "revision" in outcome) return settle(next, outcome);
    return write && outcome ? judge(next, write, withRefusal(write, outcome)) : next;
  },

  checked(m: Machine, id: string, outcome?: Refusal): Machine {
    const write = m.writes.find((each) => each.id === id && m.judged.includes(id));
    const next = { ...m, checking: false };
    if (!write || !outcome) return next;
    return judge(next, write, withRefusal(write, outcome, needsLastCheck(m, write)));
  },
};
