import { expect, test } from "vitest";
import { invertSeating, limitSeating, reseat } from "./seating";

const THIRD_GOES_FIRST = [2, 0, 1, 3, 4];

test.each([
  ["p3", "p1"],
  [
    ["Ada", "Ben", "Cy"],
    ["Cy", "Ada", "Ben"],
  ],
  [
    { 0: { track: 7 }, 2: { track: 9 } },
    { 1: { track: 7 }, 0: { track: 9 } },
  ],
  [
    { "players.p1.hand": 4, active_player: "p2", phase: "action" },
    { "players.p2.hand": 4, active_player: "p3", phase: "action" },
  ],
])("%j moves with its players, and the inverse restores it", (typed, shown) => {
  expect(reseat(typed, THIRD_GOES_FIRST)).toEqual(shown);
  expect(reseat(shown, invertSeating(THIRD_GOES_FIRST))).toEqual(typed);
});

test("a list of four loses no item under a seating of five", () => {
  expect(reseat([..."abcd"], limitSeating(4, [4, 0, 1, 2, 3]))).toEqual([..."dabc"]);
});
