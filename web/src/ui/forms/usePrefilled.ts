/**
 * Forms with prefilled values. Only the typed values are stored, so an untouched field always shows
 * the newest prefilled value. A cleared field is stored as null.
 */

import { useMemo } from "preact/hooks";
import type { Figures } from "./PlayersFigures";
import type { Values } from "./Setting";
import { useFormState } from "./useFormState";
import { usePlayerFormState } from "./usePlayerFormState";

function mergeValues(prefilled: Values | undefined, typed: Values | undefined): Values {
  const values = Object.entries({ ...prefilled, ...typed });
  return Object.fromEntries(values.filter(([, value]) => value != null));
}

/** Effects may depend on the value, so reuse the same object while it is equal. */
function useStable<T>(value: T): T {
  return useMemo(() => value, [JSON.stringify(value)]);
}

export function usePrefilled(
  name: string,
  prefilled: Values,
): [values: Values, set: (key: string, value: unknown) => void] {
  const [typed, setTyped] = useFormState<Values>(name, {});
  const set = (key: string, value: unknown) => setTyped({ ...typed, [key]: value ?? null });
  return [useStable(mergeValues(prefilled, typed)), set];
}

/** The figure under `key` is valid only for the count that the player had when it was typed. */
interface CountDependency {
  key: string;
  counts?: number[];
}

/** `usePrefilled` with one set of values per player. */
export function usePrefilledFigures(
  prefilled: Figures,
  dependency?: CountDependency,
): [figures: Figures, set: (index: number, key: string, value: unknown) => void] {
  const [typed, setTyped] = usePlayerFormState<Figures>("figures", {});
  const storageKey = (index: number, key: string) =>
    key === dependency?.key && dependency.counts ? `${key} for ${dependency.counts[index]}` : key;
  const column = (index: number) => {
    const current = Object.entries(typed[index] ?? {}).flatMap(([name, value]) => {
      const [key = name] = name.split(" for ");
      return name === storageKey(index, key) ? [[key, value]] : [];
    });
    return mergeValues(prefilled[index], Object.fromEntries(current));
  };
  const indexes = Object.keys({ ...prefilled, ...typed }).map(Number);
  return [
    useStable(Object.fromEntries(indexes.map((index) => [index, column(index)]))),
    (index, key, value) =>
      setTyped({ ...typed, [index]: { ...typed[index], [storageKey(index, key)]: value ?? null } }),
  ];
}
