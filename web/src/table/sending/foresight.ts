/** Waiting moves that this phone has judged: the state that they lead to, and whether it came true. */

import type { Change, State } from "../../api/types";
import { applyTo, hasParent, netted, valueAt } from "../model/changes";
import { type Draft, isDraft, isHeld, type Write } from "./writes";

/** A null is the same as a value left out, and the order of keys means nothing. */
function textOf(value: unknown): string {
  return JSON.stringify(value ?? null, (_, each) => {
    if (!each || typeof each !== "object" || Array.isArray(each)) return each;
    const filled = Object.entries(each).filter(([, item]) => item !== null);
    return Object.fromEntries(filled.sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

/** Null unless every change starts from the value that it finds. */
function followed(state: State, changes: Change[]): State | null {
  const now = structuredClone(state);
  for (const change of changes) {
    if (!hasParent(now, change.key)) return null;
    if (textOf(valueAt(now, change.key)) !== textOf(change.before)) return null;
    applyTo(now, change);
  }
  return now;
}

export interface Outlook {
  state: State;
  /** The waiting moves that `state` includes. */
  shown: Draft[];
  /** The first write that it does not. */
  next?: Write;
}

/** It stops at a move that needs the player, or that others have pulled the table from under. */
export function outlookOf(stored: State, writes: Write[]): Outlook {
  const outlook: Outlook = { state: stored, shown: [] };
  for (const write of writes) {
    if (write.kind === "withdrawal") continue;
    const foreseen = isDraft(write) && !isHeld(write) && write.foreseen;
    const state = foreseen && followed(outlook.state, foreseen.changes);
    if (!state) return { ...outlook, next: write };
    outlook.state = state;
    outlook.shown.push(write);
  }
  return outlook;
}

/** A number that moved by as much came out the same, wherever others had left it. */
export function isSameOutcome(shown: Change[], stored: Change[]): boolean {
  const effect = ({ key, before, after }: Change) =>
    typeof before === "number" && typeof after === "number"
      ? `${key} by ${after - before}`
      : `${key} to ${textOf(after)}`;
  const effects = (changes: Change[]) => netted(changes).map(effect).sort().join("\n");
  return effects(shown) === effects(stored);
}
