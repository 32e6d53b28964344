import { expect, test } from "vitest";
import { normalizeResults, rankLeague } from "./league";
import { isCounted, mergeResults, type Result } from "./result";

/** A star after a name marks a winner. */
function makeResult(
  began: number,
  totals: Record<string, number>,
  rest: Partial<Result> = {},
): Result {
  const players = Object.entries(totals).map(([name, total]) => ({
    name: name.replace("*", ""),
    total,
    won: name.endsWith("*"),
  }));
  return { id: `${began}`, game: "mars", began, asOf: began, players, ...rest };
}

const byPlayer = (...results: Result[]) =>
  rankLeague(normalizeResults(results), ({ name }) => name);

test("different spellings of a name are one player, shown with the most frequent", () => {
  const [ada, ben] = byPlayer(
    makeResult(3, { "Ａｄａ*": 90, Ben: 60 }),
    makeResult(1, { "ada*": 70, Ben: 50 }),
    makeResult(2, { "Ada ": 61, "Ben*": 80 }),
    makeResult(4, { "Ada*": 81, ben: 10 }),
  );
  const winHistory = [true, false, true, true];
  expect(ada).toEqual({
    name: "Ada",
    place: 1,
    plays: 4,
    wins: 3,
    average: 75.5,
    best: 90,
    winHistory,
  });
  expect(ben).toMatchObject({ name: "Ben", place: 2, wins: 1, average: 50, best: 80 });
});

test("equal names in one game are two people", () => {
  const lines = byPlayer(makeResult(1, { "Ken*": 5, ken: 4 }));
  expect(lines.map(({ name }) => name)).toEqual(["Ken", "Ken (2)"]);
});

test("a shared win is a win for each, and tied players share a place", () => {
  const lines = byPlayer(makeResult(1, { Cho: 40, "Ada*": 50, "Ben*": 50 }));
  const texts = lines.map(({ name, place, wins }) => `${place} ${name} ${wins}`);
  expect(texts).toEqual(["1 Ada 1", "1 Ben 1", "3 Cho 0"]);
});

test("with equal wins, fewer plays rank first", () => {
  const lines = byPlayer(
    makeResult(1, { "Ada*": 99, Cho: 1 }),
    makeResult(2, { Ada: 9, "Ben*": 10 }),
  );
  expect(lines.map(({ name }) => name)).toEqual(["Ben", "Ada", "Cho"]);
});

test("the newest version of a result wins, in either merge order", () => {
  const ended = makeResult(1, { "Ada*": 2, Ben: 1 }, { entry: { revision: 8, id: "a" } });
  const undone = makeResult(1, {}, { entry: { revision: 9, id: "b" } });
  const amended = makeResult(1, { Ada: 2, "Ben*": 3 }, { asOf: 2 });
  for (const [older, newer] of [
    [ended, undone],
    [undone, amended],
  ] as [Result, Result][]) {
    expect([mergeResults(older, newer), mergeResults(newer, older)]).toEqual([newer, newer]);
  }
});

test("a removed result stays removed through an amendment, until it is put back", () => {
  const removed = makeResult(1, { Ada: 1 }, { say: { at: 5, isRemoved: true } });
  const amended = mergeResults(removed, makeResult(1, { Ada: 2 }, { asOf: 9 }));
  const putBack = mergeResults({ ...amended, say: { at: 6 } }, removed);
  expect([amended, putBack].map(isCounted)).toEqual([false, true]);
  expect(putBack.players[0]?.total).toBe(2);
});
