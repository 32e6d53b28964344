import { expect, test } from "vitest";
import { parseNumber } from "./scores";

test.each(
  Object.entries({ "41+5-2": 44, "44+9+": 53, "−4": -4, "7,5": 7.5, "0.1+0.2": 0.3, "87 VP": 87 }),
)("%s is %d points", (text, points) => expect(parseNumber(text)).toBe(points));

test.each(["", "1,234", "1.2.3", "2*3", "8 7", "1e3", "12345678"])("%s is no score", (text) => {
  expect(parseNumber(text)).toBeUndefined();
});
