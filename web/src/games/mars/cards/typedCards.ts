import { useState } from "preact/hooks";
import type { Values } from "../../../ui/Setting";
import { folded } from "../../../ui/search";
import { useTyped } from "../../../ui/useTyped";
import { type printed, type Tag, useMars } from "../model";

export interface Promo {
  name: string;
  kind: (typeof printed.project_kinds)[number];
  tags: Tag[];
  values: Values;
}

/**
 * The card being typed. The phone keeps every one that was typed at this table, and starts from the
 * newest that fits `name` and is not in play: one that was put aside, refused or undone.
 */
export function usePromo(name: string) {
  const { state } = useMars();
  const [promos, keep] = useTyped<Promo[]>("promos", []);
  const [kept] = useState(() => {
    const played = Object.values(state.players).flatMap(({ cards }) => Object.values(cards));
    const inPlay = played.flatMap(({ face }) => (face ? [folded(face.name)] : []));
    const names = promos.map((each) => folded(each.name));
    return names.findLastIndex((each) => each.startsWith(folded(name)) && !inPlay.includes(each));
  });
  const [at, setAt] = useState(kept < 0 ? promos.length : kept);
  const promo = promos[at] ?? { name, kind: "automated", tags: [], values: {} };
  return {
    promo,
    isResumed: at === kept,
    change: (part: Partial<Promo>) => keep(promos.toSpliced(at, 1, { ...promo, ...part })),
    startAfresh: () => setAt(promos.length),
  };
}
