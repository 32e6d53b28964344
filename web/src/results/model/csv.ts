/**
 * Writes CSV that a spreadsheet does not misread. trackers/service/spreadsheet.py escapes in the
 * same way, but results must download offline and without the rules. Both are tested on
 * csvCases.json.
 */

import { dayOf } from "./days";

const FORMULA = /^[\s\u200b-\u200f\ufeff]*[-=+@'−]|^[\t\r\n]/;
const CONSTANT = /^(true|false|#n\/a|#[a-z/0]+[!?])$/;
const MONTH =
  "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(tember|t)?|" +
  "oct(ober)?|nov(ember)?|dec(ember)?";
/** Everything that can appear in a number, an amount of money, a date or a time. */
const VALUE_PARTS = new RegExp(
  `${MONTH}|令和|平成|昭和|^[rhs](?=\\d+[-./])|\\d+ ?([ap]m?|[et])(?![a-z])|` +
    "[-\\p{Nd}\\s.,:/()%+$¥€£₩円年月日時分秒]",
  "gu",
);

/** Adds an apostrophe if the text would be read as a formula, number, date or boolean. */
export function escapeText(cell: string): string {
  const normalized = cell.normalize("NFKC").toLowerCase();
  const isValue = /\p{Nd}/u.test(normalized) && !normalized.replace(VALUE_PARTS, "");
  return FORMULA.test(normalized) || CONSTANT.test(normalized.trim()) || isValue
    ? `'${cell}`
    : cell;
}

export type Cell = string | number | Date;

function formatCell(cell: Cell): string {
  if (cell instanceof Date) return dayOf(cell.getTime());
  return typeof cell === "number" ? `${cell}` : `"${escapeText(cell).replaceAll('"', '""')}"`;
}

/** The byte order mark makes Excel read the file as UTF-8. */
export function toCsv(rows: Cell[][]): string {
  return `\ufeff${rows.map((row) => `${row.map(formatCell).join(",")}\r\n`).join("")}`;
}
