/** What a form holds for a player follows them when the order of play is changed. */

import { createContext } from "preact";

/** For each place at the table, the place at which its player was typed in. */
export type Seating = number[];

export const AS_TYPED: Seating = [0, 1, 2, 3, 4];
export const SeatingContext = createContext(AS_TYPED);

/** The opposite rearrangement. */
export function undone(seating: Seating): Seating {
  return seating.map((_, at) => seating.indexOf(at));
}

/** The same order among the first few alone, with no gaps in the numbers. */
export function among(count: number, seating: Seating): Seating {
  const few = seating.slice(0, count);
  return [...few.map((each) => few.filter((it) => it < each).length), ...AS_TYPED.slice(count)];
}

/** Rearranges a list or a record that goes by place, and whatever names a seat, such as `p2`. */
export function reseated<T>(value: T, seating: Seating): T {
  const renamed = (text: string) =>
    text.replace(/\bp([1-5])\b/, (_, n) => `p${seating.indexOf(n - 1) + 1}`);
  if (typeof value === "string") return renamed(value) as T;
  if (Array.isArray(value)) return value.map((_, at) => value[seating[at] ?? at]) as T;
  const entries = Object.entries(value as object).map(([key, each]) => [
    /^\d$/.test(key) ? seating.indexOf(Number(key)) : renamed(key),
    typeof each === "string" ? renamed(each) : each,
  ]);
  return Object.fromEntries(entries);
}
