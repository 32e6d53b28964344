import { numberSetting, type Setting } from "../../ui/forms/Setting";

export interface Limit {
  least: number;
  most: number;
  step?: number;
}

let limits: [path: string[], limit: Limit][] = [];

export function setLimits(listed: Record<string, Limit>): void {
  limits = Object.entries(listed).map(([path, limit]) => [path.split("."), limit]);
}

/** What the open game's catalogue allows under a key, such as `state.players.p1.energy`. */
export function limitAt(key: string): Limit {
  const parts = key.split(".");
  const fits = (part: string, index: number) => part === "*" || part === parts[index];
  const limit = limits.find(([path]) => path.length === parts.length && path.every(fits))?.[1];
  if (!limit) throw new Error(`The catalogue has no limits for ${key}`);
  return limit;
}

/** Makes the fields for the numbers under a key, each within its limits. */
export function countsIn(parent: string) {
  return (key: string, label: string, rest?: Partial<Setting>): Setting =>
    numberSetting(key, label, { ...limitAt(`${parent}.${key}`), ...rest } as Partial<Setting>);
}

export const stateCount = countsIn("state");
export const sheetCount = countsIn("sheet.players.*");
