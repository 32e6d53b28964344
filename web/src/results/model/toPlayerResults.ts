import type { GameId, Score } from "../../api/types";
import { readParts } from "../../table/score/playDetails";
import type { PlayerResult, Side } from "./result";

export function toPlayerResults(
  game: GameId,
  names: string[],
  { scores, winners }: Pick<Score, "scores" | "winners">,
  sides: (Side | null | undefined)[],
): PlayerResult[] {
  return names.map((name, index) => ({
    name,
    total: scores[`p${index + 1}`]?.total ?? 0,
    won: winners.includes(`p${index + 1}`),
    side: sides[index] ?? undefined,
    parts: readParts(game, { scores }, `p${index + 1}`),
  }));
}
