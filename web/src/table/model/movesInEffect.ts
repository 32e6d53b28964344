import type { Entry } from "../../api/types";

/** The moves among these entries that have not been undone. */
export function movesInEffect(entries: Entry[]): Entry[] {
  const isUndone = ({ revision }: Entry) =>
    entries.findLast((entry) => entry.target === revision && entry.kind !== "amendment")?.kind ===
    "undo";
  return entries.filter((entry) => entry.kind === "move" && !isUndone(entry));
}
