/** The outbox as one pure function. It has no DOM, clock, network or storage. */

import type { Entry, Schemas, State } from "../../api/types";
import { hostEvents, needsLastCheck } from "./hostEvents";
import { playerEvents, rememberDiscarded } from "./playerEvents";
import { cannotSend, entriesMissedBy, withWrites } from "./selectors";
import {
  asAmendment,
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

const EVENTS = { ...playerEvents, ...hostEvents };
type Events = typeof EVENTS;
type Arguments<F> = F extends (m: Machine, ...rest: infer Rest) => Machine ? Rest : never;

/** An event's name, and what it carries. */
export type Event = { [Name in keyof Events]: [Name, ...Arguments<Events[Name]>] }[keyof Events];

export type Route = "moves" | "amendments" | "undo" | "redo";

export type Effect =
  | { type: "send"; id: string; route: Route; body: object }
  | {
      type: "check";
      id: string;
      body: Schemas["TableCheckRequest"];
      /** `state` is for this phone's rules to judge it in, and `past` for a move in the past. */
      state?: State;
      past?: State;
      mayAskHost: boolean;
    };

type Step = [Machine, Effect[]];

export function step(m: Machine, [name, ...rest]: Event): Step {
  const handle = EVENTS[name] as (m: Machine, ...rest: unknown[]) => Machine;
  const [sending, sends] = startSending(handle(m, ...rest));
  const [checking, checks] = startChecking(sending);
  return [markWaiting(checking), [...sends, ...checks]];
}

/** One request at a time, for the first confirmed write. */
function startSending(m: Machine): Step {
  const write = m.writes.find(isConfirmed);
  const canSend = m.online && !m.sending && m.table.epoch !== "moved";
  if (!write || !canSend || reasonOf(write) || isOpenTapRun(write)) return [m, []];
  if (needsLastCheck(m, write) && (m.checking || !m.judged.includes(write.id))) return [m, []];
  if (write.kind === "undo" && write.epoch === m.table.epoch) {
    const undoesLastEntry = write.target && write.target === m.table.log.at(-1)?.undoable;
    if (!undoesLastEntry) return startSending(resolveStaleUndo(m, write));
  }
  const { judged, ...next } = replace(m, write, { ...write, status: { is: "sent" } });
  const request = requestFor(write, m.table.revision);
  // A check in flight is for an older version of this write, so its result must be ignored.
  return [
    { ...next, judged: m.checking ? judged : [...judged, write.id], sending: true },
    [request],
  ];
}

function requestFor(write: Write, revision: number): Effect {
  const { id, seen, epoch } = write;
  const send = (route: Route, body = {}) =>
    ({ type: "send", id, route, body: { id, seen, epoch, ...body } }) as const;
  switch (write.kind) {
    case "move":
      return send("moves", { move: write.move, anyway: write.anyway, cautious: !write.heeded });
    case "amendment":
      return send("amendments", write.amendment);
    case "undo":
      return send("undo", { seen: revision });
    case "redo":
      return send("redo");
  }
}

function isUndone(log: Entry[], target: number): boolean {
  const removes = (entry: Entry) =>
    entry.amended.some((it) => it.op === "remove" && it.target === target);
  const last = log.findLast((it) => (it.kind === "amendment" ? removes(it) : it.target === target));
  return last !== undefined && last.kind !== "redo";
}

/** Handles an undo whose target is not the last entry: drops it, or offers to remove the entry. */
function resolveStaleUndo(m: Machine, undo: Write & { kind: "undo" }): Machine {
  const { target, of = undo.id } = undo;
  if (!target) return replace(rememberDiscarded(m, of), undo);
  if (isUndone(m.table.log, target))
    return replace(m, undo, waitingFor(undo, { reason: "already_undone" }));
  return replace(
    m,
    undo,
    waitingFor(asAmendment(undo, { op: "remove", target }), { reason: "overtaken" }),
  );
}

function needsCheck(m: Machine, write: Write): write is Draft {
  if (write.kind !== "move" || m.judged.includes(write.id)) return false;
  const reason = reasonOf(write);
  if (reason) return reason === "unchecked" || reason === "rules" || reason === "turn";
  return needsLastCheck(m, write) || (cannotSend(m) && !write.deferred && !isOpenTapRun(write));
}

function checkFor(m: Machine, draft: Draft): Effect | undefined {
  const { id, move, anyway, seen } = draft;
  const check = { type: "check", id, body: { move, anyway, seen } } as const;
  if (draft.past) return { ...check, past: draft.past.state, mayAskHost: false };
  const earlier = m.writes.slice(0, m.writes.indexOf(draft)).filter(isConfirmed);
  if (m.online && earlier.length === 0) {
    // Only the host can tell whether another phone's entry has made it stale.
    const isJudgedHere = m.hasRules && entriesMissedBy(draft, m).length === 0;
    return { ...check, state: isJudgedHere ? m.table.state : undefined, mayAskHost: true };
  }
  if (!m.hasRules || !cannotSend(m)) return undefined;
  const { state, includes } = withWrites(m.table.state, earlier);
  if (includes.length < earlier.length) return undefined;
  // The previous turn may have ended on another phone, which we cannot know offline.
  return { ...check, body: { move, anyway: [...anyway, OUT_OF_TURN] }, state, mayAskHost: false };
}

/** One check at a time, in order, since each write is judged on top of those before it. */
function startChecking(m: Machine): Step {
  for (const write of m.checking ? [] : m.writes) {
    const effect = needsCheck(m, write) && checkFor(m, write);
    if (effect) return [{ ...m, checking: true, judged: [...m.judged, write.id] }, [effect]];
  }
  return [m, []];
}

/** Marks unsendable writes as `waited`, but not during a check, which may raise a question. */
function markWaiting(m: Machine): Machine {
  const beginsToWait = (write: Write) => !write.waited && !reasonOf(write);
  if (!cannotSend(m) || m.checking || !m.writes.some(beginsToWait)) return m;
  return { ...m, writes: m.writes.map((it) => (beginsToWait(it) ? { ...it, waited: true } : it)) };
}
