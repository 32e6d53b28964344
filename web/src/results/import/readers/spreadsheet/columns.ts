/** What the first cells of a column look like. */

import { isDate } from "../../model/dates";
import { isBlank } from "../../model/isBlank";
import { addUp, parseNumber } from "../../model/scores";
import { isSummaryLabel, parseFlag } from "./cellWords";
import { type Heading, parseHeading, type Role } from "./headings";
import type { Row } from "./rows";

const SAMPLE_ROWS = 200;

export interface Column {
  /** The heading as it is written. */
  text: string;
  heading: Heading;
  cells: string[];
  /** The cells that are not blank. */
  values: string[];
  numbers: (number | undefined)[];
  /** The role that we suggest. */
  role?: Role;
}

export function sampleColumns(headings: string[], rows: Row[]): Column[] {
  const sample = rows
    .filter(({ cells }) => !isSummaryLabel(cells.find(Boolean) ?? ""))
    .filter(({ cells }) => cells.some((cell, index) => cell !== headings[index]))
    .slice(0, SAMPLE_ROWS);
  return headings.map((text, index) => {
    const cells = sample.map((row) => row.cells[index] ?? "");
    const values = cells.filter((cell) => !isBlank(cell) || parseFlag(cell));
    return { text, heading: parseHeading(text), cells, values, numbers: cells.map(parseNumber) };
  });
}

export function mostly({ values }: Column, test: (cell: string) => unknown): boolean {
  return values.filter(test).length > values.length / 2;
}

export function isNumeric(column: Column): boolean {
  return mostly(column, (cell) => parseNumber(cell) !== undefined && !isDate(cell));
}

export function isFlags({ values }: Column): boolean {
  return values.length > 0 && values.every((cell) => parseFlag(cell) !== undefined);
}

export function isPoints(column: Column): boolean {
  return isNumeric(column) && !isFlags(column);
}

/** Short text, such as names, and not a list in brackets. */
export function isText(column: Column): boolean {
  const isShort = (cell: string) => /^[^[{]{1,40}$/.test(cell);
  return !isNumeric(column) && !isFlags(column) && mostly(column, isShort);
}

/** Every row has a value of its own. */
export function isUnique({ cells, values }: Column): boolean {
  return new Set(values).size === cells.length;
}

export function sumOf({ numbers }: Column): number {
  return addUp(numbers.map((number) => number ?? 0));
}

export function isRunningSum({ numbers }: Column, columns: Column[]): boolean {
  const accumulates = (other: Column) => {
    let sum = 0;
    const matches = other.numbers.every((number, row) => {
      sum += number ?? 0;
      return numbers[row] === undefined || numbers[row] === sum;
    });
    return matches && other.numbers.some((number, row) => number && number < (numbers[row] ?? 0));
  };
  return columns.some(accumulates);
}

/** "Max" may be a player's name, so each number must also be in another column of its row. */
export function isMaxOrMin(column: Column, columns: Column[]): boolean {
  const isRepeat = (number: number | undefined, row: number) =>
    columns.some((other) => other !== column && other.numbers[row] === number);
  return /^(max|min)$/i.test(column.text) && column.numbers.every(isRepeat);
}

/** Whether each row has a 1, and no number above the number of columns. */
export function areRanks(columns: Column[]): boolean {
  const rows = (columns[0]?.numbers ?? []).map((_, row) =>
    columns.flatMap(({ numbers }) => numbers[row] || []),
  );
  const isRanking = (ranks: number[]) => ranks.includes(1) && Math.max(...ranks) <= columns.length;
  return rows.some(isRanking) && rows.every((ranks) => ranks.length === 0 || isRanking(ranks));
}
