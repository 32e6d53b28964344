import type { Catalogue, Change, Move, Schemas, State } from "../../api/types";
import { numberSetting, type Setting } from "../../ui/forms/Setting";
import { term } from "../../words";
import { valueAt } from "./changes";

export type Counter = Schemas["ListedCounter"];

let listed: Counter[] = [];
let events: string[] = [];

export function learnCounters(catalogue: Catalogue): void {
  listed = catalogue.counters;
  events = catalogue.table_events;
}

/** The types of move that happen once for the whole table, such as production. */
export function tableEvents(): string[] {
  return events;
}

/** The counters that are in play at this table. */
export function countersIn(state: State): Counter[] {
  const isOn = (value: unknown) => value !== undefined && value !== null && value !== false;
  return listed.filter(({ only_if }) => !only_if || isOn(valueAt(state, only_if)));
}

export function keyOf({ of, key }: Counter, player: string): string {
  return of === "player" ? `players.${player}.${key}` : key;
}

export function counted(state: State, counter: Counter, player: string): number {
  return Number(valueAt(state, keyOf(counter, player)) ?? 0);
}

export function nameOf({ id }: Counter): string {
  return term("counter", id);
}

export function settingOf(counter: Counter, player: string): Setting {
  const { least, most, step } = counter;
  return numberSetting(keyOf(counter, player), nameOf(counter), { least, most, step });
}

/** A player's counters, or the table's if there is no player. Empty at full depth. */
export function counterSettings(state: State, player?: string): Setting[] {
  return countersIn(state)
    .filter(({ of }) => state.tracking === "counters" && of === (player ? "player" : "table"))
    .map((counter) => settingOf(counter, player ?? ""));
}

/** A count's changes, without bonuses. The `rival`'s changes too, or players would count twice. */
export function estimateOf(counter: Counter, player: string, by: number, rival?: string): Change[] {
  const why = { code: "counted", source: null };
  const change = (seat: string, after: number) =>
    ({ key: keyOf(counter, seat), before: 0, after, why, shortfall: 0 }) as Change;
  return [change(player, by), ...(rival ? [change(rival, -by)] : [])];
}

function reads(reader: Move, count: Move): boolean {
  if (count.type !== "count") return false;
  const readers = listed.find(({ id }) => id === count.counter)?.read_by ?? [];
  return ["hand_in_sheet", "set_tracking", ...readers].includes(reader.type);
}

/** The order of two moves matters if one reads a counter that the other changes. */
export function orderMatters(mine: Move, theirs: Move): boolean {
  return reads(theirs, mine) || (events.includes(mine.type) && reads(mine, theirs));
}
