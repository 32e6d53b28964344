import { useState } from "preact/hooks";
import { boxes } from "../../../table/box/keptBoxes";
import type { Values } from "../../../ui/forms/Setting";
import { useFormState } from "../../../ui/forms/useFormState";
import { normalizeText } from "../../../ui/search";
import { type Face, type MarsState, type Tag, useMars } from "../model";

export type Kinds = readonly Face["kind"][];

export interface Promo {
  name: string;
  kind: Face["kind"];
  tags: Tag[];
  values: Values;
  hasAction?: boolean;
}

function namesInPlay(state: MarsState): string[] {
  const played = Object.values(state.players).flatMap(({ cards }) => Object.values(cards));
  return played.flatMap(({ face }) => (face ? [normalizeText(face.name)] : []));
}

/** The group's own cards that are not in play. This phone may know some that the table does not. */
export function boxedCards(state: MarsState, kinds: Kinds): [id: string, face: Face][] {
  const known = { ...(boxes.value.mars?.cards as Record<string, Face>), ...state.box.cards };
  const inPlay = namesInPlay(state);
  return Object.entries<Face>(known).filter(
    ([, { kind, name }]) => kinds.includes(kind) && !inPlay.includes(normalizeText(name)),
  );
}

/**
 * The card being typed. The phone keeps every one that was typed at this table, and starts from the
 * newest that fits `name` and is not in play: one that was put aside, refused or undone.
 */
export function usePromo(name: string, kinds: Kinds) {
  const { state } = useMars();
  const [promos, keep] = useFormState<Promo[]>("promos", []);
  const [kept] = useState(() => {
    const inPlay = namesInPlay(state);
    const fits = (each: string) => each.startsWith(normalizeText(name)) && !inPlay.includes(each);
    return promos.findLastIndex(
      (each) => kinds.includes(each.kind) && fits(normalizeText(each.name)),
    );
  });
  const [at, setAt] = useState(kept < 0 ? promos.length : kept);
  const promo = promos[at] ?? { name, kind: kinds[0] ?? "automated", tags: [], values: {} };
  return {
    promo,
    isResumed: at === kept,
    change: (part: Partial<Promo>) => keep(promos.toSpliced(at, 1, { ...promo, ...part })),
    startAfresh: () => setAt(promos.length),
  };
}
