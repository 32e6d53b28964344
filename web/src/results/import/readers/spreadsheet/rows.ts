/** Splits a spreadsheet's text into rows and cells. */

import Papa from "papaparse";
import { groupBy } from "../../../../lists";
import { escapeText } from "../../../model/csv";
import { t } from "../../words";

export interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
  followsBlankRow: boolean;
}

const DELIMITERS = [",", ";", "\t", "|"];
const MAX_COLUMNS = 300;

/** Papa Parse's own guess is misled by a title, blank rows and decimal commas. */
function countRegularCells(text: string, delimiter: string): number {
  const { data } = Papa.parse<string[]>(text, { delimiter, preview: 50, skipEmptyLines: true });
  const byWidth = groupBy(data, (cells) => cells.length);
  return Math.max(0, ...[...byWidth].map(([width, rows]) => (width - 1) * rows.length ** 2));
}

/** Removes the apostrophe that our own CSV puts before a name such as "=Ben". */
function unescapeText(cell: string): string {
  return cell.startsWith("'") && escapeText(cell.slice(1)) === cell ? cell.slice(1) : cell;
}

/** The rows that are not blank. */
export function parseRows(fileText: string): Row[] {
  const text = fileText.replace(/\r\n?/g, "\n");
  const counts = DELIMITERS.map((delimiter) => countRegularCells(text, delimiter));
  const delimiter = DELIMITERS[counts.indexOf(Math.max(...counts))];
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  // After a stray quotation mark, any number of rows may have become one cell.
  if (errors[0]) throw new Error(t("bad_quotes", { row: (errors[0].row ?? 0) + 1 }));
  const grid = data.map((cells) =>
    cells.slice(0, MAX_COLUMNS).map((cell) => unescapeText(cell.trim()).trim()),
  );
  const rows = grid
    .map((cells, index) => ({
      number: index + 1,
      cells,
      followsBlankRow: !grid[index - 1]?.some(Boolean),
    }))
    .filter(({ cells }) => cells.some(Boolean));
  if (!rows.some(({ cells }) => cells.length > 1)) throw new Error(t("other_layout"));
  return rows;
}
