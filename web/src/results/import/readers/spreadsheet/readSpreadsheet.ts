/** Reads the plays of a spreadsheet. Our own CSV is one, with a row for each player. */

import { MANIFESTS } from "../../../../games/manifests";
import { NO_EXPANSIONS } from "../../../model/csvLayout";
import { nameKey } from "../../../model/nameMerges";
import type { GameSetup, Result } from "../../../model/result";
import { dayNumber, parseDate } from "../../model/dates";
import { isBlank } from "../../model/isBlank";
import { findGame } from "../../model/otherNames";
import {
  addPlay,
  emptyReading,
  type Reading,
  type Reason,
  type TitleAnswers,
  Unusable,
} from "../../model/reading";
import { addUp, parseNumber } from "../../model/scores";
import { isSummaryLabel, parseFlag, parseRank, splitList } from "./cellWords";
import { groupRows, type RowGroup } from "./groupRows";
import type { Role } from "./headings";
import { cellOf, findDateOrdersOf, findSeats, type Layout, rowsBelow, type Seat } from "./layout";
import { PlayerCells, readPlayers } from "./readPlayers";
import type { Row } from "./rows";

const MAX_SUMMARY_ROWS = 4;

/** Counts the last rows that have no date, and start with the sum or average of the games. */
function countSummaryRows(rows: Row[], layout: Layout): number {
  const { roles } = layout;
  const columns = roles.flatMap((role, column) =>
    role === "score" ? [rows.map(({ cells }) => parseNumber(cells[column] ?? ""))] : [],
  );
  const summarizes = (index: number) =>
    columns.every((scores) => {
      const above = scores.slice(0, index).flatMap((score) => score ?? []);
      const [sum, figure = 0] = [addUp(above), scores[index]];
      // Where games have no dates either, an average looks like any other game.
      return (
        figure === sum || (roles.includes("date") && Math.abs(figure - sum / above.length) <= 0.5)
      );
    });
  const lastDated = rows.findLastIndex((row) => cellOf(row, layout, "date"));
  const start = Math.max(2, lastDated + 1, rows.length - MAX_SUMMARY_ROWS);
  const first = rows.findIndex((_, index) => index >= start && summarizes(index));
  return columns.length > 1 && first >= 0 ? rows.length - first : 0;
}

/** With merged cells, only the first of a day's games has its title. */
function fillTitles(rows: Row[], layout: Layout): Row[] {
  const column = layout.roles.indexOf("title");
  if (column < 0) return rows;
  let [title, date] = ["", ""];
  return rows.map((row) => {
    const ownDate = cellOf(row, layout, "date") || date;
    title = row.cells[column] || (ownDate === date ? title : "");
    date = ownDate;
    return { ...row, cells: Object.assign([...row.cells], { [column]: title }) };
  });
}

/** Why this row does not belong to a game, if it does not. */
function findSkipReason(row: Row, layout: Layout, seats: Seat[]): Reason | undefined {
  const { roles, headings } = layout;
  const used = row.cells.filter((cell, column) => cell && roles[column]);
  const players = seats.map((seat) => new PlayerCells(row, seat));
  if (seats.length === 0) return "no_players";
  if (used.length === 0) return "not_a_game";
  if (row.cells.every((cell, column) => cell === (headings[column] ?? ""))) return "not_a_game";
  const labels = [
    row.cells.find(Boolean) ?? "",
    cellOf(row, layout, "date"),
    cellOf(row, layout, "name"),
  ];
  if (!cellOf(row, layout, "result_id") && labels.some(isSummaryLabel)) return "summary";
  // A note below the table must not join the last game as a player.
  if (used.length === 1 && cellOf(row, layout, "name") && roles.includes("score"))
    return "no_result";
  if (players.some((player) => player.isPresent(layout))) return undefined;
  if (!players.some(({ name }) => name)) return "no_players";
  return seats.length === 1 ? "did_not_play" : "no_result";
}

function readSetup(firstCell: (role: Role) => string, { roles }: Layout): GameSetup {
  const flagRoles = roles.filter((role): role is Role => Boolean(role?.startsWith("expansion.")));
  const list = firstCell("expansion_ids") || firstCell("expansions");
  const isKnown = list === NO_EXPANSIONS || !isBlank(list) || flagRoles.length > 0;
  const expansions = [
    ...splitList(list).filter((name) => !isBlank(name)),
    ...flagRoles
      .filter((role) => parseFlag(firstCell(role)))
      .map((role) => role.slice("expansion.".length)),
  ];
  const map = firstCell("map_id") || firstCell("map");
  return { map: isBlank(map) ? undefined : map, expansions: isKnown ? expansions : undefined };
}

/** Reads "95" or "1:35". */
function parseSeconds(cell: string): number | undefined {
  const [, hours, minutes] = cell.match(/^(\d+):(\d\d)/) ?? [];
  const total = hours ? Number(hours) * 60 + Number(minutes) : parseRank(cell);
  return total && total > 0 ? total * 60 : undefined;
}

function readGame(
  { rows, isUnclear }: RowGroup,
  layout: Layout,
  seats: Seat[],
  titles: TitleAnswers,
): Result {
  const cellsOf = (role: Role) => rows.map((row) => cellOf(row, layout, role));
  const firstCell = (role: Role) => cellsOf(role).find(Boolean) ?? "";
  const title = firstCell("title");
  const game = title ? (findGame(title) ?? titles.get(title)) : layout.game;
  if (!game) throw new Unusable("other_game", title);
  if (isUnclear) throw new Unusable("games_unclear");
  const date = firstCell("began") || firstCell("date");
  const began = parseDate(date, layout.dateOrder);
  if (began === undefined && !isBlank(date)) throw new Unusable("bad_date", date);

  const cells = rows
    .flatMap((row) => seats.map((seat) => new PlayerCells(row, seat)))
    .filter((player) => player.isPresent(layout));
  const seatOf = (player: PlayerCells) => parseRank(player.get("seat")) ?? 0;
  const hasOrder = cells.every(seatOf);
  if (hasOrder) cells.sort((a, b) => seatOf(a) - seatOf(b));
  const id = firstCell("result_id");
  // A date with no time is made later for each row, which keeps the order of one day's games.
  const offset = firstCell("began") ? 0 : (rows[0]?.number ?? 0);
  const rounds = parseNumber(firstCell("rounds"));
  return {
    id,
    game,
    began: (began ?? 0) + offset,
    isDateUnknown: began === undefined || undefined,
    asOf: 0,
    ...(MANIFESTS[game].setup && readSetup(firstCell, layout)),
    rounds: rounds && rounds > 0 ? rounds : undefined,
    seconds: parseSeconds(firstCell("minutes")),
    isSeatOrderUnknown: !hasOrder || undefined,
    players: readPlayers(cells, cellsOf("winner"), { id, game }),
  };
}

/** FNV-1a, with 64 bits. */
function hash(text: string): string {
  let sum = 0xcbf29ce484222325n;
  for (let index = 0; index < text.length; index++) {
    sum = BigInt.asUintN(64, (sum ^ BigInt(text.charCodeAt(index))) * 0x100000001b3n);
  }
  return sum.toString(36);
}

/** An id comes from the play's content, so it is recognised even after the user has corrected it. */
function addIds({ plays }: Reading): void {
  const counts = new Map<string, number>();
  for (const { result } of plays.filter((play) => !play.result.id)) {
    const { game, began, isDateUnknown, players } = result;
    const outcomes = players.map(({ name, total, won }) => [nameKey(name), total ?? won]).sort();
    const key = hash(JSON.stringify([game, isDateUnknown ?? dayNumber(began), outcomes]));
    counts.set(key, (counts.get(key) ?? 0) + 1);
    result.id = `sheet ${key} ${counts.get(key)}`;
  }
}

/** With ambiguous dates and no `dateOrder`, the plays' dates are a guess and must not be stored. */
export function readSpreadsheet(allRows: Row[], chosen: Layout, titles: TitleAnswers): Reading {
  const dateOrder = chosen.dateOrder ?? findDateOrdersOf(allRows, chosen).orders[0];
  const layout = { ...chosen, dateOrder };
  const seats = findSeats(layout);
  const reading = emptyReading();
  const leaveOut = (row: Row, reason: Reason) =>
    reading.leftOut.push({ places: [row.number], reason });

  const usable: Row[] = [];
  for (const row of rowsBelow(allRows, layout.headingRow)) {
    const skipReason = findSkipReason(row, layout, seats);
    // An absent player's row may have the game's date, so it stays until the rows are grouped.
    if (skipReason) leaveOut(row, skipReason);
    if (!skipReason || skipReason === "did_not_play") usable.push(row);
  }
  const gameCount = usable.length - countSummaryRows(usable, layout);
  for (const row of usable.slice(gameCount)) leaveOut(row, "summary");
  const rows = fillTitles(usable.slice(0, gameCount), layout);

  const skipped = new Set(reading.leftOut.flatMap(({ places }) => places));
  const groups =
    seats.length === 1 ? groupRows(rows, layout) : rows.map((row) => ({ rows: [row] }));
  for (const group of groups) {
    const places = group.rows.map(({ number }) => number).filter((number) => !skipped.has(number));
    if (places.length) addPlay(reading, places, () => readGame(group, layout, seats, titles));
  }
  addIds(reading);
  const written = new Set(rows.map((row) => cellOf(row, layout, "title")));
  return { ...reading, unknownTitles: [...written].filter((title) => title && !findGame(title)) };
}
