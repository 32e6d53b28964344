/** The outbox as one pure function. It has no DOM, clock, network or storage. */

import type { Entry, Schemas, State } from "../../api/types";
import { hostEvents, needsLastCheck } from "./hostEvents";
import { playerEvents, rememberDiscarded } from "./playerEvents";
import { isCutOff, unseenBy, withWrites } from "./shown";
import {
  asAmendment,
  type Draft,
  held,
  isConfirmed,
  isGrowing,
  type Machine,
  OUT_OF_TURN,
  reasonOf,
  replace,
  type Write,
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
      /** The state in which this phone's rules are to judge it, or the earlier moment to judge it in. */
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
  const isFree = m.online && !m.sending && m.table.epoch !== "moved";
  if (!write || !isFree || reasonOf(write) || isGrowing(write)) return [m, []];
  if (needsLastCheck(m, write) && (m.checking || !m.judged.includes(write.id))) return [m, []];
  const isAimed = write.kind !== "undo" || write.epoch !== m.table.epoch;
  if (!isAimed && !(write.target && write.target === m.table.log.at(-1)?.undoable)) {
    return startSending(withoutUndo(m, write));
  }
  const { judged, ...next } = replace(m, write, { ...write, status: { is: "sent" } });
  const request = requestFor(write, m.table.revision);
  // A check that is still under way is of an older form of this write, so it must not count.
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

function isTakenBack(log: Entry[], target: number): boolean {
  const removes = (entry: Entry) =>
    entry.amended.some((it) => it.op === "remove" && it.target === target);
  const last = log.findLast((it) => (it.kind === "amendment" ? removes(it) : it.target === target));
  return last !== undefined && last.kind !== "redo";
}

/** For an undo whose target is not the last entry. If others have played since, it is a removal. */
function withoutUndo(m: Machine, undo: Write & { kind: "undo" }): Machine {
  const { target, of = undo.id } = undo;
  if (!target) return replace(rememberDiscarded(m, of), undo);
  if (isTakenBack(m.table.log, target))
    return replace(m, undo, held(undo, { reason: "already_undone" }));
  return replace(
    m,
    undo,
    held(asAmendment(undo, { op: "remove", target }), { reason: "overtaken" }),
  );
}

function needsCheck(m: Machine, write: Write): write is Draft {
  if (write.kind !== "move" || m.judged.includes(write.id)) return false;
  const reason = reasonOf(write);
  if (reason) return reason === "unchecked" || reason === "rules" || reason === "turn";
  return needsLastCheck(m, write) || (isCutOff(m) && !write.deferred && !isGrowing(write));
}

function checkFor(m: Machine, draft: Draft): Effect | undefined {
  const { id, move, anyway, seen } = draft;
  const check = { type: "check", id, body: { move, anyway, seen } } as const;
  if (draft.past) return { ...check, past: draft.past.state, mayAskHost: false };
  const earlier = m.writes.slice(0, m.writes.indexOf(draft)).filter(isConfirmed);
  if (m.online && earlier.length === 0) {
    // Only the host can tell whether another phone's entry has made it stale.
    const isJudgedHere = m.hasRules && unseenBy(draft, m).length === 0;
    return { ...check, state: isJudgedHere ? m.table.state : undefined, mayAskHost: true };
  }
  if (!m.hasRules || !isCutOff(m)) return undefined;
  const { state, includes } = withWrites(m.table.state, earlier);
  if (includes.length < earlier.length) return undefined;
  // The turn may have come on a phone that this one cannot hear.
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

/** A write that this phone's rules are judging does not wait yet: they may have a question. */
function markWaiting(m: Machine): Machine {
  const beginsToWait = (write: Write) => !write.waited && !reasonOf(write);
  if (!isCutOff(m) || m.checking || !m.writes.some(beginsToWait)) return m;
  return { ...m, writes: m.writes.map((it) => (beginsToWait(it) ? { ...it, waited: true } : it)) };
}
