/** Reads dates as people and spreadsheets write them, in the phone's time zone. */

/** The order of day, month and year, where a date such as 01/02/24 does not show it. */
export type DateOrder = "dmy" | "mdy" | "ymd";

const ORDERS: DateOrder[] = ["dmy", "mdy", "ymd"];
/** How each month starts in English, German, French and Spanish. */
const MONTHS =
  "jan|ene f[eé][bv] m[aä]r a[bpv]r ma[iy] jui?n jui?l aug|ago|ao[uû] sep o[ck]t nov d[eéi][cz]".split(
    " ",
  );
const MONTH = new RegExp(`(?:${MONTHS.join("|")})[a-z]*`);
const WEEKDAY = /\b(mon|tue|wed|thu|fri|sat|sun)[a-z]*|\([月火水木金土日]\)|[月火水木金土日]曜日?/;
const TIME = /t?(\d{1,2}):(\d\d)(?::(\d\d)(?:\.\d+)?)?\s*(?:([ap])\.?m\.?)?/;
const WITH_ZONE = /^\d{4}-\d\d-\d\d[t ]\d\d:[\d:.]+(z|[-+]\d\d:?\d\d)$/;
const ERA_STARTS: Record<string, number> = { 令和: 2018, r: 2018, 平成: 1988, h: 1988 };
/** A date with no time gets noon, which stays on its day in most other time zones. */
const NOON = [12, 0, 0];

function toTime(year: number, month: number, day: number, clock = NOON): number | undefined {
  const fullYear = year < 100 ? year + (year < 70 ? 2000 : 1900) : year;
  const date = new Date(fullYear, month - 1, day, ...clock);
  const isReal = date.getMonth() === month - 1 && date.getDate() === day;
  return isReal && fullYear >= 1970 && fullYear < 2100 ? date.getTime() : undefined;
}

/** Epoch milliseconds or seconds, 20240907, or a spreadsheet's count of days. */
function parseDateNumber(text: string): number | undefined {
  const number = Number.parseInt(text, 10);
  const { length } = `${number}`;
  if (length === 13) return number;
  if (length === 10) return number * 1000;
  if (length === 8) return toTime(+text.slice(0, 4), +text.slice(4, 6), +text.slice(6, 8));
  if (number > 30_000 && number < 70_000) return new Date(1899, 11, 30 + number, 12).getTime();
}

function parseClock([, hours, minutes, seconds = "0", half]: string[]): number[] {
  const hour = half ? (Number(hours) % 12) + (half === "p" ? 12 : 0) : Number(hours);
  return [hour, Number(minutes), Number(seconds)];
}

export function parseDate(cell: string, order: DateOrder = "dmy"): number | undefined {
  const text = cell
    .normalize("NFKC")
    .trim()
    .toLowerCase()
    .replace(/^'/, "")
    .replace(/午前\s*([\d:]+)/, " $1am")
    .replace(/午後\s*([\d:]+)/, " $1pm");
  if (/^\d+([.,]\d+)?$/.test(text)) return parseDateNumber(text);
  if (WITH_ZONE.test(text)) return Date.parse(text.toUpperCase().replace(" ", "T")) || undefined;

  const time = text.match(TIME);
  const clock = time ? parseClock(time) : NOON;
  const date = text
    .replace(TIME, " ")
    .replace(WEEKDAY, " ")
    .replace(/(\d)(st|nd|rd|th)\b|\b(?:of|at|de)\b/g, "$1")
    .replace(
      /^(令和|平成|r|h)(\d+|元)/,
      (_, era, year) => `${(ERA_STARTS[era] ?? 0) + (+year || 1)}`,
    );
  if (/[^-\d\s.,/'年月日]/.test(date.replace(MONTH, ""))) return undefined;
  const numbers = (date.match(/\d+/g) ?? []).map(Number);
  const [first = 0, second = 0, third = 0] = numbers;

  const monthName = date.match(MONTH)?.[0];
  const month = monthName ? MONTHS.findIndex((start) => monthName.match(`^(${start})`)) + 1 : 0;
  if (numbers.length !== (month ? 2 : 3)) return undefined;
  if (month) {
    return first > 31 ? toTime(first, month, second, clock) : toTime(second, month, first, clock);
  }
  if (first > 31 || date.includes("年") || order === "ymd") {
    return toTime(first, second, third, clock);
  }
  return order === "dmy"
    ? toTime(third, second, first, clock)
    : toTime(third, first, second, clock);
}

export function isDate(cell: string): boolean {
  return ORDERS.some((order) => parseDate(cell, order) !== undefined);
}

/**
 * The orders that fit these dates, and an example date that differs between them. An order does not
 * fit if another order can read all of its dates and more.
 */
export function findDateOrders(cells: string[]): { orders: DateOrder[]; example?: string } {
  const dates = [...new Set(cells)].map((cell) => ({
    cell,
    dmy: parseDate(cell, "dmy"),
    mdy: parseDate(cell, "mdy"),
    ymd: parseDate(cell, "ymd"),
  }));
  const covers = (one: DateOrder, other: DateOrder) =>
    dates.every((date) => date[one] !== undefined || date[other] === undefined);
  const possible = ORDERS.filter(
    (order) => !ORDERS.some((other) => covers(other, order) && !covers(order, other)),
  );
  const orders = possible.filter((order, index) =>
    possible.slice(0, index).every((other) => dates.some((date) => date[other] !== date[order])),
  );
  const distinctness = (date: (typeof dates)[number]) =>
    new Set(orders.map((order) => date[order])).size;
  return { orders, example: dates.toSorted((a, b) => distinctness(b) - distinctness(a))[0]?.cell };
}

/** Counts the days in the phone's time zone. */
export function dayNumber(time: number): number {
  return Math.floor((time - new Date(time).getTimezoneOffset() * 60_000) / 86_400_000);
}
