/** How a spreadsheet is to be read. We suggest it, and the user may change it. */

import type { GameId } from "../../../../api/types";
import { GAME_IDS } from "../../../../games/registry";
import { nameKey } from "../../../model/nameMerges";
import { type DateOrder, findDateOrders, isDate } from "../../model/dates";
import { otherNamesOf } from "../../model/otherNames";
import { findHeadingRow, parseHeading, type Role, readHeadings } from "./headings";
import type { Row } from "./rows";
import { suggestRoles } from "./suggestRoles";

export interface Layout {
  /** 0 if there are no headings. */
  headingRow: number;
  headings: string[];
  /** By column. */
  roles: (Role | undefined)[];
  /** The game of the rows that name none. */
  game: GameId;
  /** A score of 0 means that the person did not play. */
  isZeroAbsent: boolean;
  /** The user's answer, if the dates are ambiguous. */
  dateOrder?: DateOrder;
}

/** The columns of one player in a row. */
export interface Seat {
  /** The player's name, if no column has it. */
  headingName?: string;
  columns: Map<Role, number>;
}

export function rowsBelow(rows: Row[], headingRow: number): Row[] {
  return rows.filter(({ number }) => number > headingRow);
}

/** If the year and month have their own columns, the date's column has only the day. */
export function cellOf({ cells }: Row, { roles }: Layout, role: Role): string {
  const read = (wanted: Role) => cells[roles.indexOf(wanted)] ?? "";
  const cell = read(role);
  if (role !== "date" || !roles.includes("month") || !cell || isDate(cell)) return cell;
  const [year, month] = [read("year"), read("month")];
  return /[a-z]/i.test(month) ? `${cell} ${month} ${year}` : `${year}-${month}-${cell}`;
}

function findGameByHeadings(headings: string[]): GameId | undefined {
  const keywords = headings.map((heading) => parseHeading(heading).keyword ?? "");
  return GAME_IDS.find((game) =>
    otherNamesOf(game).sideHeadings?.some((heading) => keywords.includes(heading)),
  );
}

export function suggestLayout(
  rows: Row[],
  game: GameId,
  headingRow = findHeadingRow(rows),
): Layout {
  const headings = readHeadings(rows, headingRow);
  const roles = suggestRoles(headings, rowsBelow(rows, headingRow));
  const nameCount = roles.filter((role) => role === "name" || role === "winning_name").length;
  // Only a sheet that lists the whole group for every game needs a score for absent players.
  const isZeroAbsent = nameCount === 0 || (nameCount === 1 && !roles.includes("count"));
  return { headingRow, headings, roles, game: findGameByHeadings(headings) ?? game, isZeroAbsent };
}

export function findDateOrdersOf(rows: Row[], layout: Layout): ReturnType<typeof findDateOrders> {
  const undated = rowsBelow(rows, layout.headingRow).filter((row) => !cellOf(row, layout, "began"));
  return findDateOrders(undated.map((row) => cellOf(row, layout, "date")));
}

/** One seat means a row for each player, and more mean a row for each game. */
export function findSeats({ headings, roles }: Layout): Seat[] {
  const columnsOf = (...wanted: Role[]) =>
    roles.flatMap((role, column) => (role && wanted.includes(role) ? [column] : []));
  const owners = headings.map((heading) => parseHeading(heading).owner);
  const names = columnsOf("name", "winning_name");
  const anchors =
    [names, columnsOf("score"), columnsOf("won"), columnsOf("rank")].find(({ length }) => length) ??
    [];
  if (names.length === 0 && !anchors.every((column) => owners[column])) return [];
  const ownerKeys = owners.map(nameKey);
  const isSameOwner = (a: number, b: number) => ownerKeys[a] && ownerKeys[a] === ownerKeys[b];
  const details = [...new Set(roles)].filter((role): role is Role =>
    /^(score|side|side_id|won|rank|seat|part\..*)$/.test(role ?? ""),
  );
  return anchors.map((anchor, index) => {
    const columns = new Map([[roles[anchor] as Role, anchor]]);
    for (const role of details.filter((each) => !columns.has(each))) {
      // Columns are paired by the owner in their headings, or else by their order.
      const all = columnsOf(role);
      const hasOwners = all.some((column) => anchors.some((other) => isSameOwner(column, other)));
      const column = hasOwners ? all.find((each) => isSameOwner(each, anchor)) : all[index];
      if (column !== undefined) columns.set(role, column);
    }
    return { headingName: names.length ? undefined : owners[anchor], columns };
  });
}
