import type { GameId } from "../../api/types";
import { saveFile } from "../../ui/files";
import { csvOf } from "../model/csv";
import { hasPoints, SIDE } from "../model/games";
import { outcomeOf } from "../model/league";
import type { Result } from "../model/result";
import { labelOf, type Sides } from "../model/sides";
import { t } from "../words";

/** A row for each player of each game, which is what a pivot table wants. */
export function download(game: GameId, results: Result[], sides: Sides): void {
  const scored = <T>(cell: T) => (hasPoints(game) ? [cell] : []);
  const headings = [
    ...(["game", "date", "player_count", "player", SIDE[game]] as const),
    ...scored("score" as const),
    "outcome" as const,
  ];
  const rows = results.flatMap((result, at) =>
    result.players.map((player) => [
      at + 1,
      new Date(result.began),
      result.players.length,
      player.name,
      player.side ? labelOf(player.side, sides) : "",
      ...scored(player.total),
      t(outcomeOf(player, result)),
    ]),
  );
  const text = csvOf([headings.map((key) => t(key)), ...rows]);
  saveFile(`${game}-results.csv`, new Blob([text], { type: "text/csv" }));
}
