import { expect, test } from "vitest";
import { escapeText, toCsv } from "./csv";
import cells from "./csvCases.json";

test.each(Object.entries(cells.marked))("%s get an apostrophe", (_, texts) => {
  expect(texts.map(escapeText)).toEqual(texts.map((text) => `'${text}`));
});

test.each(Object.entries(cells.plain))("harmless text gets none: %s", (_, texts) => {
  expect(texts.map(escapeText)).toEqual(texts);
});

test("text is quoted, while numbers and dates stay values", () => {
  const row = ['Ada, "the Red"', "=1", -3, new Date(2026, 0, 5)];
  expect(toCsv([row])).toBe(`\ufeff"Ada, ""the Red""","'=1",-3,2026-01-05\r\n`);
});
