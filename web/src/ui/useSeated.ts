import { useContext, useMemo } from "preact/hooks";
import { among, reseated, SeatingContext, undone } from "./seating";
import { useTyped } from "./useTyped";

/** `useTyped`, for what belongs to players. It is kept in the order in which they were typed in. */
export function useSeated<T>(name: string, initial: T): [value: T, set: (value: T) => void] {
  const [kept, keep] = useTyped(name, initial);
  const all = useContext(SeatingContext);
  // A list, such as of kaiju, may be shorter than the table that was last rearranged.
  const seating = Array.isArray(kept) ? among(kept.length, all) : all;
  const value = useMemo(() => reseated(kept, seating), [kept, all]);
  return [value, (to) => keep(reseated(to, undone(seating)))];
}
