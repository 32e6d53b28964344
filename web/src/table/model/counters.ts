import type { Schemas, State } from "../../api/types";
import { count, type Setting } from "../../ui/Setting";
import { term } from "../../words";
import { valueAt } from "./changes";

export type Counter = Schemas["ListedCounter"];

let listed: Counter[] = [];

export function learnCounters(counters: Counter[]): void {
  listed = counters;
}

/** Those of the open game's counters that are in play at this table. */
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
  return count(keyOf(counter, player), nameOf(counter), { least, most, step });
}

/** A player's counters or, with no player, the table's. A table that is kept in full has none. */
export function counterSettings(state: State, player?: string): Setting[] {
  return countersIn(state)
    .filter(({ of }) => state.tracking === "counters" && of === (player ? "player" : "table"))
    .map((counter) => settingOf(counter, player ?? ""));
}

/** Whether a count would have made a difference to this other move, had it come first. */
export function isReadBy({ counter }: Schemas["CountMove"], type = ""): boolean {
  const readers = listed.find(({ id }) => id === counter)?.read_by ?? [];
  return ["hand_in_sheet", "set_tracking", ...readers].includes(type);
}
