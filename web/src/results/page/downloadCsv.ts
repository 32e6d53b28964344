import type { GameId } from "../../api/types";
import { hasPoints, MANIFESTS } from "../../games/manifests";
import { saveFile } from "../../ui/files";
import { toCsv } from "../model/csv";
import { outcomeOf } from "../model/league";
import type { Result } from "../model/result";
import { type Sides, sideLabel } from "../model/sides";
import { t } from "../words";

/** Writes a row for each player of each game, which suits a pivot table. */
export function downloadCsv(game: GameId, results: Result[], sides: Sides): void {
  const side = MANIFESTS[game].side?.label();
  const ifHasSides = <T>(cell: T) => (side ? [cell] : []);
  const ifHasPoints = <T>(cell: T) => (hasPoints(game) ? [cell] : []);
  const headings = [
    ...(["game", "date", "players", "player"] as const).map((key) => t(key)),
    ...ifHasSides(side ?? ""),
    ...ifHasPoints(t("score")),
    t("outcome"),
  ];
  const rows = results.flatMap((result, index) =>
    result.players.map((player) => [
      index + 1,
      new Date(result.began),
      result.players.length,
      player.name,
      ...ifHasSides(player.side ? sideLabel(player.side, sides) : ""),
      ...ifHasPoints(player.total ?? ""),
      t(outcomeOf(player, result)),
    ]),
  );
  const text = toCsv([headings, ...rows]);
  saveFile(`${game}-results.csv`, new Blob([text], { type: "text/csv" }));
}
