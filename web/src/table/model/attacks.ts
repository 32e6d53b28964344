import type { Entry } from "../../api/types";
import { movesInEffect } from "./movesInEffect";

export interface Attack {
  entry: Entry;
  losses: string[];
}

/** The attacks on a player since their own last move, newest first. They have seen the others. */
export function attacksOn(victim: string, entries: Entry[]): Attack[] {
  const moves = movesInEffect(entries);
  return moves
    .slice(moves.findLastIndex(({ move }) => move?.player === victim) + 1)
    .flatMap((entry) => {
      const attack = entry.explanation?.attacks.find(({ player }) => player === victim);
      return attack ? { entry, losses: attack.losses } : [];
    })
    .reverse();
}
