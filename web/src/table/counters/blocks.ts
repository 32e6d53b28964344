import type { State } from "../../api/types";
import { type Counter, countersIn } from "../model/counters";
import type { CounterRow, CountersUi } from "../model/gameUi";

/** In a row with no label, each counter shows its own name. */
export interface Block {
  columns?: string[];
  rows: (Partial<Omit<CounterRow, "counters">> & { counters: Counter[] })[];
}

function inPairs(counters: Counter[]): Block {
  const starts = counters.map((_, at) => at).filter((at) => at % 2 === 0);
  return { rows: starts.map((at) => ({ counters: counters.slice(at, at + 2) })) };
}

export function isPlayers({ rows }: Block): boolean {
  return rows.some(({ counters }) => counters.some(({ of }) => of === "player"));
}

/**
 * The game's own layout, followed by the remaining counters in pairs. To save a line, a player's
 * counter may share one with the table's, unless `separate` is set.
 */
export function blocksOf(state: State, ui: CountersUi | undefined, apart: boolean): Block[] {
  const kept = countersIn(state);
  const laidOut = (ui?.layout?.(state) ?? []).map(({ columns, rows }) => ({
    columns,
    rows: rows
      .map((row) => ({
        ...row,
        counters: row.counters.flatMap((id) => kept.find((each) => each.id === id) ?? []),
      }))
      .filter(({ counters }) => counters.length > 0),
  }));
  const placed = laidOut.flatMap(({ rows }) => rows.flatMap(({ counters }) => counters));
  const rest = (of: Counter["of"]) => kept.filter((it) => it.of === of && !placed.includes(it));
  const groups = apart ? [rest("player"), rest("table")] : [[...rest("player"), ...rest("table")]];
  return [...laidOut, ...groups.map(inPairs)].filter(({ rows }) => rows.length > 0);
}
