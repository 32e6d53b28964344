import { useContext, useMemo } from "preact/hooks";
import { invertSeating, limitSeating, reseat, SeatingContext } from "./seating";
import { useFormState } from "./useFormState";

/** `useFormState` for values that belong to players. It stores them in the original seating. */
export function usePlayerFormState<T>(
  name: string,
  initial: T,
): [value: T, set: (value: T) => void] {
  const [stored, store] = useFormState(name, initial);
  const fullSeating = useContext(SeatingContext);
  // A list may be shorter than the seating, which can come from a larger table.
  const seating = Array.isArray(stored) ? limitSeating(stored.length, fullSeating) : fullSeating;
  const value = useMemo(() => reseat(stored, seating), [stored, fullSeating]);
  return [value, (next) => store(reseat(next, invertSeating(seating)))];
}
