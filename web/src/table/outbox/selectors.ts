/** Values that the screens derive from the outbox's state. */

import type { Change, Entry, State } from "../../api/types";
import { applyTo, hasParent, netChanges, valueAt } from "../model/changes";
import { movesInEffect } from "../model/movesInEffect";
import { isConfirmed, isOpenTapRun, isPending, type Machine, reasonOf, type Write } from "./writes";

/** For comparing values: drops nulls and sorts keys. */
function canonicalJson(value: unknown): string {
  return JSON.stringify(value ?? null, (_, each) => {
    if (!each || typeof each !== "object" || Array.isArray(each)) return each;
    const filled = Object.entries(each).filter(([, item]) => item !== null);
    return Object.fromEntries(filled.sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

function amountOf({ before, after }: Change): number | undefined {
  return typeof before === "number" && typeof after === "number" ? after - before : undefined;
}

/** Numbers shift by the change's amount. Null if any other value differs from its `before`. */
function applyChanges(state: State, changes: Change[]): State | null {
  const next = structuredClone(state);
  for (const change of changes) {
    const [now, amount] = [valueAt(next, change.key), amountOf(change)];
    const fits = amount !== undefined || canonicalJson(now) === canonicalJson(change.before);
    if (!fits || !hasParent(next, change.key)) return null;
    applyTo(next, amount === undefined ? change : { ...change, after: Number(now ?? 0) + amount });
  }
  return next;
}

/** The stored state with these writes on top, and the writes that it `includes`. */
export function withWrites(state: State, writes: Write[]): { state: State; includes: Write[] } {
  const includes: Write[] = [];
  for (const write of writes.filter(isPending)) {
    const changes = write.preview?.changes ?? write.estimate;
    const next = changes && applyChanges(state, changes);
    if (next) includes.push(write);
    state = next ?? state;
  }
  return { state, includes };
}

/** The net changes of `one` that `other` lacks. Numbers are compared by amount. */
export function changesOnlyIn(one: Change[], other: Change[]): Change[] {
  const effect = (change: Change) =>
    `${change.key} ${amountOf(change) ?? `=${canonicalJson(change.after)}`}`;
  const others = netChanges(other).map(effect);
  return netChanges(one).filter((change) => !others.includes(effect(change)));
}

/** The phone is offline, or the first write waits for its turn. */
export function cannotSend(m: Machine): boolean {
  const first = m.writes.find(isConfirmed);
  return !m.online || (first !== undefined && reasonOf(first) === "turn");
}

export function saveStatus(m: Machine): "saved" | "saving" | "waiting" | "offline" {
  const confirmed = m.writes.filter(isConfirmed);
  if (confirmed.some((write) => write.waited || reasonOf(write))) return "waiting";
  return !m.online ? "offline" : confirmed.length > 0 ? "saving" : "saved";
}

export function sheetKey(write: Write): string {
  return `${write.id} ${reasonOf(write)}`;
}

/** The write whose sheet is open. No sheet opens while the player is tapping a counter. */
export function openWrite(m: Machine): Write | undefined {
  if (m.writes.some(isOpenTapRun)) return undefined;
  const open = m.writes.filter(
    (it) => m.toggled.includes(sheetKey(it)) === (reasonOf(it) === "turn"),
  );
  return (
    open.find(({ status }) => status.is === "blocked") ??
    open.find(({ status }) => status.is === "editing") ??
    // A sheet stays while its answer is sent, since another question may follow.
    open.find((write) => write.previous && !write.waited && write === m.writes.find(isConfirmed))
  );
}

/** What other phones have entered since the player began this write. */
export function entriesMissedBy(write: Write, { table }: Machine): Entry[] {
  return table.log.filter(
    ({ revision, device }) => revision > write.seen && device !== table.device,
  );
}

/**
 * Whether one of these entries is the same move, apart from fields that the rules filled in.
 * The player is ignored for the move types in `ofAnyone`, which any player may enter.
 */
export function isAlreadyDone(write: Write, entries: Entry[], ofAnyone: string[]): boolean {
  if (write.kind !== "move") return false;
  const player = ofAnyone.includes(write.move.type) ? null : write.move.player;
  const fields = Object.entries({ ...write.move, player });
  return movesInEffect(entries).some(({ move }) =>
    fields.every(
      ([name, value]) =>
        value == null || canonicalJson(value) === canonicalJson(valueAt(move, name)),
    ),
  );
}

/** Undo's target: the last pending `write`, or else the undoable entry at the revision `after`. */
export function undoTarget({ writes, table }: Machine): { write?: Write; after: number } {
  const pending = writes.filter((write) => isConfirmed(write) && isPending(write));
  const targets = pending.flatMap((write) => (write.kind === "undo" && write.target) || []);
  const after = Math.min(table.revision, ...targets.map((target) => target - 1));
  return { write: pending.findLast(({ kind }) => kind !== "undo"), after };
}
