/** Finds the rows of each game, in a spreadsheet that has a row for each player. */

import { groupBy } from "../../../../lists";
import { nameKey } from "../../../model/nameMerges";
import { dayNumber, parseDate } from "../../model/dates";
import { parseNumber } from "../../model/scores";
import { parseFlag, parseRank } from "./cellWords";
import type { Role } from "./headings";
import { cellOf, type Layout } from "./layout";
import type { Row } from "./rows";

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

function toGroups(games: Row[][]): RowGroup[] {
  return games.map((rows) => ({ rows }));
}

/** Several guests may be in one game, so each gets a key of their own. */
function playerKey(row: Row, layout: Layout): string {
  const name = nameKey(cellOf(row, layout, "name"));
  return /^(guest|anonymous|ゲスト)$/.test(name) ? `${name} ${row.number}` : name;
}

function hasNoRepeats(rows: Row[], layout: Layout): boolean {
  return new Set(rows.map((row) => playerKey(row, layout))).size === rows.length;
}

/** Different people may have played at two tables on one day. Only the winners show that. */
function splitTables(rows: Row[], layout: Layout): RowGroup[] {
  const byWinner = groupBy(rows, (row) => nameKey(cellOf(row, layout, "winner")));
  const tables = [...byWinner.values()];
  if (!byWinner.has("") && tables.every(({ length }) => length > 1)) return toGroups(tables);

  const rankOf = (row: Row) => parseRank(cellOf(row, layout, "rank")) ?? 0;
  const isWinner = (row: Row) => rankOf(row) === 1 || parseFlag(cellOf(row, layout, "won"));
  const winningScores = rows.filter(isWinner).map((row) => cellOf(row, layout, "score"));
  if (new Set(winningScores).size < 2) return [{ rows }];
  const games = splitBefore(rows, isWinner);
  // Unless the rows are in the order of their places, a loser may belong to either game.
  const isRanked = (game: Row[]) => game.every((row, index) => rankOf(row) === index + 1);
  return games.every(isRanked) ? toGroups(games) : [{ rows, isUnclear: true }];
}

/** Splits rows that have the same day and the same game number, or none. */
function splitDay(rows: Row[], layout: Layout, hasGapsBetweenGames: boolean): RowGroup[] {
  const nameOf = (row: Row) => playerKey(row, layout);
  const numberOf = (row: Row | undefined, role: Role) =>
    (row && parseNumber(cellOf(row, layout, role))) ?? 0;

  if (rows.every((row) => numberOf(row, "count"))) {
    return toGroups(splitBefore(rows, (_, game) => game.length >= numberOf(game[0], "count")));
  }
  const blocks = splitBefore(rows, (row) => row.followsBlankRow);
  const areGames =
    hasGapsBetweenGames && blocks.length > 1 && blocks.every(({ length }) => length > 1);
  if (!areGames && layout.roles.includes("date") && hasNoRepeats(rows, layout)) {
    return splitTables(rows, layout);
  }
  if (blocks.every((block) => hasNoRepeats(block, layout))) return toGroups(blocks);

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
  // A form gives nearly every row a time of its own, which then says nothing about its game.
  const hasOwnTimes = new Set(rows.map((row) => cell(row, "date"))).size > rows.length * 0.7;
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
  const groups = [...groupBy(blocks, keyOf).values()];
  const hasGaps = groups.slice(1).every((sameKey) => sameKey[0]?.[0]?.followsBlankRow);
  return groups.flatMap((sameKey) => {
    const all = sameKey.flat();
    // A game number may be used twice, such as when each season starts at 1.
    const isOneGame = cell(all[0], "result_id") || (idOf(all[0]) && hasNoRepeats(all, layout));
    if (isOneGame) return [{ rows: all }];
    const areMerged = sameKey.every(({ length }) => length > 1);
    return (areMerged ? sameKey : [all]).flatMap((day) => splitDay(day, layout, hasGaps));
  });
}
