import { GAME_IDS } from "../../games/registry";
import type { Result } from "../model/result";

/** For tests. A star after a name marks a winner. */
export function makeResult(
  began: number,
  totals: Record<string, number | undefined>,
  rest: Partial<Result> = {},
): Result {
  const players = Object.entries(totals).map(([name, total]) => ({
    name: name.replace("*", ""),
    total,
    won: name.endsWith("*"),
  }));
  return { id: `${began}`, game: GAME_IDS[0], began, asOf: began, players, ...rest };
}
