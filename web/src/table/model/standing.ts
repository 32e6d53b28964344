import type { Entry } from "../../api/types";

/** The moves among these entries that have not been undone. */
export function standing(entries: Entry[]): Entry[] {
  const isUndone = ({ revision }: Entry) =>
    entries.findLast((each) => each.target === revision && each.kind !== "amendment")?.kind ===
    "undo";
  return entries.filter((entry) => entry.kind === "move" && !isUndone(entry));
}
