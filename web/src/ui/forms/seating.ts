/** When the players are reordered, their values in a form move with them. */

import { createContext } from "preact";

/** For each seat, the index at which its player was originally entered. */
export type Seating = number[];

export const ORIGINAL_SEATING: Seating = [0, 1, 2, 3, 4];
export const SeatingContext = createContext(ORIGINAL_SEATING);

export function invertSeating(seating: Seating): Seating {
  return seating.map((_, index) => seating.indexOf(index));
}

/** The order of the first `count` seats, renumbered without gaps. */
export function limitSeating(count: number, seating: Seating): Seating {
  const first = seating.slice(0, count);
  return [
    ...first.map((item) => first.filter((other) => other < item).length),
    ...ORIGINAL_SEATING.slice(count),
  ];
}

/** Reorders a list or a record by player index, and renames seat ids such as `p2`. */
export function reseat<T>(value: T, seating: Seating): T {
  const renameSeat = (text: string) =>
    text.replace(/\bp([1-5])\b/, (_, n) => `p${seating.indexOf(n - 1) + 1}`);
  if (typeof value === "string") return renameSeat(value) as T;
  if (Array.isArray(value)) return value.map((_, index) => value[seating[index] ?? index]) as T;
  const entries = Object.entries(value as object).map(([key, item]) => [
    /^\d$/.test(key) ? seating.indexOf(Number(key)) : renameSeat(key),
    typeof item === "string" ? renameSeat(item) : item,
  ]);
  return Object.fromEntries(entries);
}
