import type { Catalogue, Change, Move, Schemas, State } from "../../api/types";
import { numberSetting, type Setting } from "../../ui/forms/Setting";
import { term } from "../../words";
import { valueAt } from "./changes";

export type Counter = Schemas["ListedCounter"];

let counters: Counter[] = [];
let events: string[] = [];

export function setCounters(catalogue: Catalogue): void {
  counters = catalogue.counters;
  events = catalogue.table_events;
}

/** The types of move that happen once for the whole table, such as production. */
export function tableEvents(): string[] {
  return events;
}

/** The counters that are in play at this table. */
export function countersIn(state: State): Counter[] {
  const isOn = (value: unknown) => value !== undefined && value !== null && value !== false;
  return counters.filter(({ only_if }) => !only_if || isOn(valueAt(state, only_if)));
}

export function counterKey({ of, key }: Counter, player: string): string {
  return of === "player" ? `players.${player}.${key}` : key;
}

export function counterValue(state: State, counter: Counter, player: string): number {
  return Number(valueAt(state, counterKey(counter, player)) ?? 0);
}

export function counterName({ id }: Counter): string {
  return term("counter", id);
}

export function counterSetting(counter: Counter, player: string): Setting {
  const { least, most, step } = counter;
  return numberSetting(counterKey(counter, player), counterName(counter), { least, most, step });
}

/** A player's counters, or the table's if there is no player. Empty at full depth. */
export function counterSettings(state: State, player?: string): Setting[] {
  return countersIn(state)
    .filter(({ of }) => state.tracking === "counters" && of === (player ? "player" : "table"))
    .map((counter) => counterSetting(counter, player ?? ""));
}

/** A count's changes, without bonuses. The `rival`'s changes too, or players would count twice. */
export function estimateCount(
  counter: Counter,
  player: string,
  by: number,
  rival?: string,
): Change[] {
  const why = { code: "counted", source: null };
  const change = (seat: string, after: number) =>
    ({ key: counterKey(counter, seat), before: 0, after, why, shortfall: 0 }) as Change;
  return [change(player, by), ...(rival ? [change(rival, -by)] : [])];
}

function readsCounter(reader: Move, count: Move): boolean {
  if (count.type !== "count") return false;
  const readers = counters.find(({ id }) => id === count.counter)?.read_by ?? [];
  return ["hand_in_sheet", "set_tracking", ...readers].includes(reader.type);
}

/** The order of two moves matters if one reads a counter that the other changes. */
export function orderMatters(mine: Move, theirs: Move): boolean {
  return readsCounter(theirs, mine) || (events.includes(mine.type) && readsCounter(mine, theirs));
}
