import type { Change } from "../../api/types";
import { getOwn, setOwn } from "../../records";

type Node = Record<string, unknown>;

/** A change's key is a path into the state, so applying it needs no rules. */
export function withChanges<S>(state: S, changes: Pick<Change, "key" | "after">[]): S {
  const next = structuredClone(state);
  for (const change of changes) applyTo(next, change);
  return next;
}

export function applyTo(state: unknown, { key, after }: Pick<Change, "key" | "after">): void {
  const path = key.split(".");
  const last = path.pop() as string;
  const parent = path.reduce((node, part) => getOwn(node, part) as Node, state as Node);
  if (after === null) delete parent[last];
  else setOwn(parent, last, structuredClone(after));
}

export function hasParent(state: unknown, key: string): boolean {
  const parent = key.split(".").slice(0, -1).join(".");
  return !parent || Boolean(valueAt(state, parent));
}

/** Skips changes to pieces that no longer exist, since a check may be older than the state. */
export function withPreview<S>(state: S, changes: Pick<Change, "key" | "after">[]): S {
  const next = structuredClone(state);
  for (const change of changes) if (hasParent(next, change.key)) applyTo(next, change);
  return next;
}

export function valueAt(state: unknown, key: string): unknown {
  return key.split(".").reduce((node, part) => getOwn(node as Node | undefined, part), state);
}

/** Splits a key into its player and the rest of its path. */
export function parseKey(key: string): { player?: string; path: string[] } {
  const path = key.split(".");
  return path[0] === "players" ? { player: path[1], path: path.slice(2) } : { path };
}

/** One change per key, from its first value to its last. */
export function netChanges(changes: Change[]): Change[] {
  const net = new Map<string, Change>();
  for (const change of changes) {
    net.set(change.key, { ...change, before: (net.get(change.key) ?? change).before });
  }
  return [...net.values()].filter((c) => JSON.stringify(c.before) !== JSON.stringify(c.after));
}

/** The changes that undo these. */
export function reverseChanges(changes: Change[]): Change[] {
  return changes
    .toReversed()
    .map((change) => ({ ...change, before: change.after, after: change.before }));
}
