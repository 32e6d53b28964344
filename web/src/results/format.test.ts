import "../stubBrowser";
import { expect, test } from "vitest";
import { formatResult } from "./format";
import { makeResult } from "./testing/makeResult";

test.each([
  ["mars", "Date unknown · Ada 1, Ben 0"],
  ["guardians", "Date unknown · Ada, Ben"],
] as const)("scores are shown only in a game that has points: %s", (game, text) => {
  const result = makeResult(1, { Ben: 0, "Ada*": 1 }, { game, isDateUnknown: true });
  expect(formatResult(result)).toBe(text);
});
