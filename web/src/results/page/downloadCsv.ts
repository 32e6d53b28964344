import type { GameId } from "../../api/types";
import { saveFile } from "../../ui/files";
import { toCsv } from "../model/csv";
import { hasPoints, SIDE } from "../model/games";
import { outcomeOf } from "../model/league";
import type { Result } from "../model/result";
import { type Sides, sideLabel } from "../model/sides";
import { t } from "../words";

/** A row for each player of each game, which is what a pivot table wants. */
export function downloadCsv(game: GameId, results: Result[], sides: Sides): void {
  const ifHasPoints = <T>(cell: T) => (hasPoints(game) ? [cell] : []);
  const headings = [
    ...(["game", "date", "player_count", "player", SIDE[game]] as const),
    ...ifHasPoints("score" as const),
    "outcome" as const,
  ];
  const rows = results.flatMap((result, index) =>
    result.players.map((player) => [
      index + 1,
      new Date(result.began),
      result.players.length,
      player.name,
      player.side ? sideLabel(player.side, sides) : "",
      ...ifHasPoints(player.total),
      t(outcomeOf(player, result)),
    ]),
  );
  const text = toCsv([headings.map((key) => t(key)), ...rows]);
  saveFile(`${game}-results.csv`, new Blob([text], { type: "text/csv" }));
}
