/** Finds the rows of each game, in a spreadsheet that has a row for each player. */

import { nameKey } from "../../../model/nameMerges";
import { dayNumber, parseDate } from "../../model/dates";
import { groupBy } from "../../model/reading";
import { parseNumber } from "../../model/scores";
import type { Row } from "./grid";
import type { Role } from "./headings";
import { cellOf, type Layout } from "./layout";

export interface RowGroup {
  rows: Row[];
  /** The rows hold several games, and nothing shows where one ends. */
  isUnclear?: boolean;
}

function splitBefore(rows: Row[], startsGame: (row: Row, game: Row[]) => unknown): Row[][] {
  const games: Row[][] = [];
  for (const row of rows) {
    const game = games.at(-1);
    if (game && !startsGame(row, game)) game.push(row);
    else games.push([row]);
  }
  return games;
}

/** Splits the rows of one day, which have no game number. */
function splitDay(rows: Row[], layout: Layout): RowGroup[] {
  const nameOf = (row: Row) => nameKey(cellOf(row, layout, "name"));
  const numberOf = (row: Row | undefined, role: Role) =>
    (row && parseNumber(cellOf(row, layout, role))) ?? 0;
  const hasNoRepeats = (game: Row[]) => new Set(game.map(nameOf)).size === game.length;
  const toGroups = (games: Row[][]) => games.map((game) => ({ rows: game }));

  if (rows.every((row) => numberOf(row, "count"))) {
    return toGroups(splitBefore(rows, (_, game) => game.length >= numberOf(game[0], "count")));
  }
  if (layout.roles.includes("date") && hasNoRepeats(rows)) return [{ rows }];
  const blocks = splitBefore(rows, (row) => row.followsBlankRow);
  if (blocks.every(hasNoRepeats)) return toGroups(blocks);

  // A repeated name starts a game. A newcomer who is listed before it would join the wrong game,
  // so the games must also have a pattern in common.
  const games = splitBefore(rows, (row, game) => game.map(nameOf).includes(nameOf(row)));
  const allShare = (keyOf: (game: Row[]) => unknown) => new Set(games.map(keyOf)).size === 1;
  const isRanked = (game: Row[]) =>
    game.slice(1).every((row, index) => numberOf(row, "score") <= numberOf(game[index], "score"));
  const isClear =
    allShare((game) => game.map(nameOf).sort().join()) ||
    allShare((game) => game.map(nameOf)[0]) ||
    (layout.roles.includes("score") && games.every((game) => game.length > 1 && isRanked(game)));
  return isClear ? toGroups(games) : [{ rows, isUnclear: true }];
}

export function groupRows(rows: Row[], layout: Layout): RowGroup[] {
  const cell = (row: Row | undefined, role: Role) => (row ? cellOf(row, layout, role) : "");
  const idOf = (row?: Row) => cell(row, "result_id") || cell(row, "number");
  // With merged cells, only a game's first row has its number and date.
  const blocks = splitBefore(rows, (row, [first]) => {
    const date = cell(row, "date");
    if (idOf(row)) return date || idOf(row) !== idOf(first);
    return date && !(idOf(first) && date === cell(first, "date"));
  });
  // A form gives each row a time of its own, which then says nothing about its game.
  const hasOwnTimes = new Set(rows.map((row) => cell(row, "date"))).size === rows.length;
  const keyRoles = (["title", "map"] as const).filter((role) =>
    blocks.every(([first]) => cell(first, role)),
  );
  const keyOf = ([first]: Row[]) => {
    const date = cell(first, "date");
    const time = parseDate(date, layout.dateOrder);
    const when = time && (hasOwnTimes || idOf(first)) ? dayNumber(time) : (time ?? date);
    const roles = keyRoles.filter((role) => role === "title" || !idOf(first));
    return JSON.stringify([idOf(first), when, ...roles.map((role) => cell(first, role))]);
  };
  return [...groupBy(blocks, keyOf).values()].flatMap((sameKey) => {
    if (idOf(sameKey[0]?.[0])) return [{ rows: sameKey.flat() }];
    const areMerged = sameKey.every(({ length }) => length > 1);
    return (areMerged ? sameKey : [sameKey.flat()]).flatMap((day) => splitDay(day, layout));
  });
}
