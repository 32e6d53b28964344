/** What a player intended, and log helpers that are independent of the product's code. */

import type { Catalogue, Entry, Move, State } from "../src/api/types";

export interface Intent {
  id: string;
  /** The displayed revision and the world's time when the write was entered. */
  seen: number;
  time: number;
  move?: Move;
  /** The entry that an undo named. */
  target?: number;
  isTapRun?: boolean;
  isAmendment?: boolean;
  isConfirmed: boolean;
  isDiscarded?: boolean;
  /** The write was stored before its discard, and the player chose not to undo it. */
  isKept?: boolean;
  isOverruled?: boolean;
  wasAsked?: boolean;
  wasToldDone?: boolean;
}

type Counter = Catalogue["counters"][number];

export function keyOf({ of, key }: Counter, player: string): string {
  return of === "player" ? `players.${player}.${key}` : key;
}

export function countOf(state: State, key: string): number {
  const read = (node: unknown, part: string) => (node as Record<string, unknown>)?.[part];
  return Number(key.split(".").reduce(read, state) ?? 0);
}

/** The moves and amendments that are neither undone nor removed. */
export function entriesInEffect(log: Entry[]): Entry[] {
  const stack: Entry[] = [];
  for (const entry of log) {
    if (entry.kind === "undo") stack.pop();
    else stack.push(entry.kind === "redo" ? (log[Number(entry.target) - 1] as Entry) : entry);
  }
  const removed = stack.flatMap(({ amended }) => amended.filter(({ op }) => op === "remove"));
  return stack.filter(({ revision }) => !removed.some(({ target }) => target === revision));
}

export function orderMatters(counters: Counter[], one?: Move | null, other?: Move | null): boolean {
  const reads = (reader?: Move | null, count?: Move | null) =>
    count?.type === "count" &&
    counters.some(({ id, read_by }) => id === count.counter && read_by.includes(`${reader?.type}`));
  return reads(one, other) || reads(other, one);
}
