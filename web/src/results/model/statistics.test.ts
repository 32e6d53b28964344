import { expect, test } from "vitest";
import { makeResult } from "../testing/makeResult";
import type { Result } from "./result";
import { averageParts, listHeadToHeads, listMovingAverages, listPersonalBests } from "./statistics";

function withParts(result: Result, ...parts: Record<string, number>[]): Result {
  return {
    ...result,
    players: result.players.map((player, seat) => ({ ...player, parts: parts[seat] })),
  };
}

const results = [
  withParts(makeResult(1, { "Ada*": 80, Ben: 60 }, { rounds: 11 }), { cards: 80 }, { cards: 60 }),
  withParts(
    makeResult(2, { "Ada*": 70, Ben: 70 }, { rounds: 9 }),
    { cards: 66, politics: 4 },
    { cards: 70, politics: 0 },
  ),
  makeResult(3, { Ada: 90, Ben: 91, "Cho*": 95 }, { rounds: 8 }),
  makeResult(4, { "Ada*": 50, "Ben*": 50 }),
  makeResult(5, { Ada: undefined, Ben: 10, "Cho*": 20 }),
];

test("a tie-break's winner is ahead, and a shared win or an unknown score is level", () => {
  expect(listHeadToHeads(results, "Ada")).toEqual([
    { opponent: "Ben", ahead: 2, level: 2, behind: 1 },
    { opponent: "Cho", ahead: 0, level: 0, behind: 2 },
  ]);
});

test("each personal best names the game that set it", () => {
  const bests = listPersonalBests(results, "Ada");
  expect(bests.map(({ kind, part, figure, result }) => [part ?? kind, figure, result.id])).toEqual([
    ["score", 90, "3"],
    ["margin", 20, "1"],
    ["streak", 2, "2"],
    ["rounds", 9, "2"],
    ["cards", 80, "1"],
    ["politics", 4, "2"],
  ]);
});

test("the averages of the parts add up to the average score of the plays that have parts", () => {
  expect(averageParts(results, "Ada")).toEqual({
    playCount: 2,
    averages: [
      { part: "cards", own: 73, others: 65 },
      { part: "politics", own: 2, others: 0 },
    ],
  });
});

test("a moving average is over the last five plays, and skips undated and missed games", () => {
  const games = [10, 20, 30, 40, 50, 60].map((total) => makeResult(total, { Ada: total }));
  const undated = makeResult(0, { Ada: 999 }, { isDateUnknown: true });
  const all = [undated, ...games, makeResult(70, { Ben: 1 })];
  const { values } = listMovingAverages(all, ["Ada"], ({ total }) => total);
  expect(values).toEqual([[10, 15, 20, 25, 30, 40, undefined]]);
});

test("a long history has 16 steps, and ends at the last game", () => {
  const games = Array.from({ length: 160 }, (_, index) => makeResult(index, { Ada: index }));
  const { windowSize, times, values } = listMovingAverages(games, ["Ada"], ({ total }) => total);
  expect([windowSize, times.length, times.at(-1), values[0]?.at(-1)]).toEqual([10, 16, 159, 154.5]);
});
