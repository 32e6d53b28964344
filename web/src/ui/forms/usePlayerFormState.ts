import { useContext, useMemo } from "preact/hooks";
import { invertSeating, limitSeating, reseat, SeatingContext } from "./seating";
import { useFormState } from "./useFormState";

/** `useTyped`, for what belongs to players. It is kept in the order in which they were typed in. */
export function usePlayerFormState<T>(
  name: string,
  initial: T,
): [value: T, set: (value: T) => void] {
  const [stored, store] = useFormState(name, initial);
  const fullSeating = useContext(SeatingContext);
  // A list, such as of kaiju, may be shorter than the table that was last rearranged.
  const seating = Array.isArray(stored) ? limitSeating(stored.length, fullSeating) : fullSeating;
  const value = useMemo(() => reseat(stored, seating), [stored, fullSeating]);
  return [value, (next) => store(reseat(next, invertSeating(seating)))];
}
