/**
 * The results' CSV: a row for each player of each game, which suits a pivot table.
 *
 * The first columns are those of release 0.2.0, whose headings are only translated text. Every
 * later heading has a key that is the same in all languages: "Map [map]", or just "map_id".
 */

import type { GameId } from "../../api/types";
import { hasPoints, MANIFESTS } from "../../games/manifests";
import { labelOf } from "../../ui/forms/Setting";
import { term } from "../../words";
import { t } from "../words";
import type { Cell } from "./csv";
import type { Labels } from "./labels";
import { sideLabel } from "./labels";
import { outcomeOf } from "./league";
import { listParts, type PlayerResult, type Result } from "./result";

/** Joins the expansions in one cell. */
const LIST_SEPARATOR = " + ";
/** In `expansion_ids`, where a blank cell means that they are unknown. */
export const NO_EXPANSIONS = "none";

interface Row {
  result: Result;
  gameNumber: number;
  player: PlayerResult;
  seat: number;
}

type Column = [heading: string, cellOf: (row: Row) => Cell | undefined];

function onlyIf(condition: unknown, ...columns: Column[]): Column[] {
  return condition ? columns : [];
}

function releasedColumns(game: GameId, { sides }: Labels): Column[] {
  const side = MANIFESTS[game].side?.label() ?? "";
  return [
    [t("game"), ({ gameNumber }) => gameNumber],
    [t("date"), ({ result }) => (result.isDateUnknown ? undefined : new Date(result.began))],
    [t("players"), ({ result }) => result.players.length],
    [t("player"), ({ player }) => player.name],
    ...onlyIf(side, [side, ({ player }) => player.side && sideLabel(player.side, sides)]),
    ...onlyIf(hasPoints(game), [t("score"), ({ player }) => player.total]),
    [t("outcome"), ({ player, result }) => t(outcomeOf(player, result))],
  ];
}

function detailColumns(game: GameId, results: Result[], labels: Labels): Column[] {
  const heading = (key: "seat" | "map" | "expansions" | "rounds" | "minutes") =>
    `${t(`label_${key}`)} [${key}]`;
  const expansionNames = ({ expansions }: Result) =>
    expansions?.map((id) => labelOf(id, labels.expansions)).join(LIST_SEPARATOR);
  const partColumn = (part: string): Column => [
    `${term("part", part)} [part.${part}]`,
    ({ player }) => player.parts?.[part],
  ];
  return [
    [heading("seat"), ({ result, seat }) => (result.isSeatOrderUnknown ? undefined : seat)],
    ...onlyIf(
      MANIFESTS[game].setup,
      [heading("map"), ({ result }) => result.map && labelOf(result.map, labels.maps)],
      [heading("expansions"), ({ result }) => expansionNames(result)],
    ),
    [heading("rounds"), ({ result }) => result.rounds],
    [heading("minutes"), ({ result }) => result.seconds && Math.round(result.seconds / 60)],
    ...listParts(results.flatMap(({ players }) => players)).map(partColumn),
  ];
}

/** These let a phone in another language read the file. */
function idColumns(game: GameId): Column[] {
  const { side, setup } = MANIFESTS[game];
  const expansionIds = ({ expansions }: Result) =>
    expansions && (expansions.join(LIST_SEPARATOR) || NO_EXPANSIONS);
  return [
    ["game_id", () => game],
    ["result_id", ({ result }) => result.id],
    ["began", ({ result }) => (result.isDateUnknown ? "" : new Date(result.began).toISOString())],
    ...onlyIf(side, ["side_id", ({ player }) => player.side?.id]),
    ...onlyIf(
      setup,
      ["map_id", ({ result }) => result.map],
      ["expansion_ids", ({ result }) => expansionIds(result)],
    ),
  ];
}

/** The first row has the headings. */
export function toCsvRows(game: GameId, results: Result[], labels: Labels): Cell[][] {
  const columns = [
    ...releasedColumns(game, labels),
    ...detailColumns(game, results, labels),
    ...idColumns(game),
  ];
  const rows = results.flatMap((result, index) =>
    result.players.map((player, seat) => ({
      result,
      gameNumber: index + 1,
      player,
      seat: seat + 1,
    })),
  );
  return [
    columns.map(([heading]) => heading),
    ...rows.map((row) => columns.map(([, cellOf]) => cellOf(row) ?? "")),
  ];
}
