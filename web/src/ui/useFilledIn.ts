/**
 * Forms that the app fills in. Only what was typed is kept, and it is laid over the newest values,
 * so an untouched field follows them. A field that was emptied is kept as null.
 */

import { useMemo } from "preact/hooks";
import type { Figures } from "./PlayersFigures";
import type { Values } from "./Setting";
import { useSeated } from "./useSeated";
import { useTyped } from "./useTyped";

function overlaid(filled: Values | undefined, typed: Values | undefined): Values {
  const values = Object.entries({ ...filled, ...typed });
  return Object.fromEntries(values.filter(([, value]) => value != null));
}

/** Effects may depend on the value, so it keeps its identity until it changes. */
function useStable<T>(value: T): T {
  return useMemo(() => value, [JSON.stringify(value)]);
}

export function useFilledIn(
  name: string,
  filled: Values,
): [values: Values, set: (key: string, value: unknown) => void] {
  const [typed, keep] = useTyped<Values>(name, {});
  const set = (key: string, value: unknown) => keep({ ...typed, [key]: value ?? null });
  return [useStable(overlaid(filled, typed)), set];
}

/** The figure under `key` is typed for the player's count, and is no answer for another count. */
interface Dependent {
  key: string;
  counts?: number[];
}

/** The same for a column of figures for each player. */
export function useFilledInFigures(
  filled: Figures,
  dependent?: Dependent,
): [figures: Figures, set: (at: number, key: string, value: unknown) => void] {
  const [typed, keep] = useSeated<Figures>("figures", {});
  const keptAs = (at: number, key: string) =>
    key === dependent?.key && dependent.counts ? `${key} for ${dependent.counts[at]}` : key;
  const column = (at: number) => {
    const current = Object.entries(typed[at] ?? {}).flatMap(([name, value]) => {
      const [key = name] = name.split(" for ");
      return name === keptAs(at, key) ? [[key, value]] : [];
    });
    return overlaid(filled[at], Object.fromEntries(current));
  };
  const places = Object.keys({ ...filled, ...typed }).map(Number);
  return [
    useStable(Object.fromEntries(places.map((at) => [at, column(at)]))),
    (at, key, value) =>
      keep({ ...typed, [at]: { ...typed[at], [keptAs(at, key)]: value ?? null } }),
  ];
}
