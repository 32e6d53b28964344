/** CSV that a spreadsheet reads as it was written. trackers/service/spreadsheet.py has the same rule. */

const FORMULA = /^[\s\u200b-\u200f\ufeff]*[-=+@'−]|^[\t\r\n]/;
const CONSTANT = /^(true|false|#n\/a|#[a-z/0]+[!?])$/;
const MONTH =
  "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(tember|t)?|" +
  "oct(ober)?|nov(ember)?|dec(ember)?";
/** All that a number, a sum of money, a date or a time may be made of. */
const VALUE_PARTS = new RegExp(
  `${MONTH}|令和|平成|昭和|^[rhs](?=\\d+[-./])|\\d+ ?([ap]m?|[et])(?![a-z])|` +
    "[-\\p{Nd}\\s.,:/()%+$¥€£₩円年月日時分秒]",
  "gu",
);

/** With an apostrophe in front if it would be taken for a formula, number, date or truth value. */
export function escapeText(cell: string): string {
  const normalized = cell.normalize("NFKC").toLowerCase();
  const isValue = /\p{Nd}/u.test(normalized) && !normalized.replace(VALUE_PARTS, "");
  return FORMULA.test(normalized) || CONSTANT.test(normalized.trim()) || isValue
    ? `'${cell}`
    : cell;
}

export type Cell = string | number | Date;

function formatCell(cell: Cell): string {
  // Swedish dates are year, month, day.
  if (cell instanceof Date) return cell.toLocaleDateString("sv");
  return typeof cell === "number" ? `${cell}` : `"${escapeText(cell).replaceAll('"', '""')}"`;
}

/** The byte order mark is what makes Excel read it as UTF-8. */
export function toCsv(rows: Cell[][]): string {
  return `\ufeff${rows.map((row) => `${row.map(formatCell).join(",")}\r\n`).join("")}`;
}
