import { useState } from "preact/hooks";
import { boxes } from "../../../table/box/savedBoxes";
import type { Values } from "../../../ui/forms/Setting";
import { useFormState } from "../../../ui/forms/useFormState";
import { normalizeText } from "../../../ui/search";
import { type Face, type MarsState, type Tag, useMars } from "../model";

export type Kinds = readonly Face["kind"][];

export interface FaceDraft {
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

/** The box's cards that are not in play. This phone's box may have more than the table's. */
export function cardsInBox(state: MarsState, kinds: Kinds): [id: string, face: Face][] {
  const all = { ...(boxes.value.mars?.cards as Record<string, Face>), ...state.box.cards };
  const inPlay = namesInPlay(state);
  return Object.entries<Face>(all).filter(
    ([, { kind, name }]) => kinds.includes(kind) && !inPlay.includes(normalizeText(name)),
  );
}

/**
 * The card being typed. The phone saves every draft of this table, and resumes the newest that
 * matches `name` and is not in play, such as one that was abandoned, rejected or undone.
 */
export function useFaceDraft(name: string, kinds: Kinds) {
  const { state } = useMars();
  const [writer, setDrafts] = useFormState<FaceDraft[]>("promos", []);
  const [resumed] = useState(() => {
    const inPlay = namesInPlay(state);
    const matches = (saved: string) =>
      saved.startsWith(normalizeText(name)) && !inPlay.includes(saved);
    return writer.findLastIndex(
      (saved) => kinds.includes(saved.kind) && matches(normalizeText(saved.name)),
    );
  });
  const [index, setIndex] = useState(resumed < 0 ? writer.length : resumed);
  const draft = writer[index] ?? { name, kind: kinds[0] ?? "automated", tags: [], values: {} };
  return {
    draft,
    isResumed: index === resumed,
    change: (part: Partial<FaceDraft>) =>
      setDrafts(writer.toSpliced(index, 1, { ...draft, ...part })),
    startBlank: () => setIndex(writer.length),
  };
}
