import type { StandingMove } from "../../api/types";

type Moves = Pick<StandingMove, "revision" | "round" | "move">[];

/** The state before this revision shows who started. A game entered after round 1 has none. */
export function startPlayerRevision(history: Moves, changesMidRound = false): number | undefined {
  const firstRound = history.filter(({ round }) => round === 1);
  const move = changesMidRound
    ? firstRound.find(({ move }) => move.type !== "adjust" && move.type !== "house_rule")
    : firstRound.at(-1);
  return move?.revision;
}
