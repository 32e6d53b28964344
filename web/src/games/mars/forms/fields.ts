import type { Setting } from "../../../ui/forms/Setting";

export type Choices = [value: string, label: string][];

export function choicesOf(ids: readonly string[], label: (id: string) => string): Choices {
  return ids.map((id) => [id, label(id)]);
}

export function select(key: string, label: string, options: Choices, rest?: Partial<Setting>) {
  return { key, label, kind: "choice", options, ...rest } as Setting;
}

export function checkbox(key: string, label: string, rest?: Partial<Setting>) {
  return { key, label, kind: "flag", ...rest } as Setting;
}

export function toggled<T>(list: T[], item: T): T[] {
  return list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
}
