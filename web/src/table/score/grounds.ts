import type { Score } from "../../api/types";
import { hasTerm, term } from "../../words";

/** A score, and the names of what it speaks of. */
export interface NamedScore {
  score: Score;
  nameOf: (player: string) => string;
  sourceName: (source: string) => string;
}

/** Why the game came out as it did, where the points alone do not say. */
export function groundsOf({ score, nameOf, sourceName }: NamedScore): string[] {
  const worded = ([name, value]: [string, unknown]) => {
    if (typeof value !== "string") return [name, value];
    if (Object.hasOwn(score.scores, value)) return [name, nameOf(value)];
    return [name, hasTerm(name, value) ? term(name, value) : sourceName(value)];
  };
  return score.grounds.map(({ code, facts }) =>
    term("grounds", code, Object.fromEntries(Object.entries(facts).map(worded))),
  );
}
