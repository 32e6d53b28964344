import type { State } from "../../api/types";
import { type Counter, countersIn } from "../model/counters";
import type { CounterRow, CountersUi } from "../model/gameUi";

/** In a row with no label, each counter shows its own name. */
export interface Block {
  columns?: string[];
  rows: (Partial<Omit<CounterRow, "counters">> & { counters: Counter[] })[];
}

function inPairs(counters: Counter[]): Block {
  const starts = counters.map((_, index) => index).filter((index) => index % 2 === 0);
  return { rows: starts.map((index) => ({ counters: counters.slice(index, index + 2) })) };
}

export function hasPlayerCounters({ rows }: Block): boolean {
  return rows.some(({ counters }) => counters.some(({ of }) => of === "player"));
}

/**
 * The game's own layout, followed by the remaining counters in pairs. To save a line, a player's
 * counter may share one with the table's, unless `separate` is set.
 */
export function counterBlocks(
  state: State,
  ui: CountersUi | undefined,
  separate: boolean,
): Block[] {
  const inPlay = countersIn(state);
  const laidOut = (ui?.layout?.(state) ?? []).map(({ columns, rows }) => ({
    columns,
    rows: rows
      .map((row) => ({
        ...row,
        counters: row.counters.flatMap((id) => inPlay.find((counter) => counter.id === id) ?? []),
      }))
      .filter(({ counters }) => counters.length > 0),
  }));
  const placed = laidOut.flatMap(({ rows }) => rows.flatMap(({ counters }) => counters));
  const rest = (of: Counter["of"]) =>
    inPlay.filter((counter) => counter.of === of && !placed.includes(counter));
  const groups = separate
    ? [rest("player"), rest("table")]
    : [[...rest("player"), ...rest("table")]];
  return [...laidOut, ...groups.map(inPairs)].filter(({ rows }) => rows.length > 0);
}
