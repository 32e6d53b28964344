import { expect, test } from "vitest";
import { makeResult } from "../testing/makeResult";
import { listNames, normalizeResults, rankLeague } from "./league";
import { isCounted, mergeResults, type Result } from "./result";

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

test("a play without a score counts as a play, and not in the average", () => {
  const [ada, ben] = byPlayer(
    makeResult(1, { "Ada*": -7.5, Ben: undefined }),
    makeResult(2, { "Ada*": undefined, Ben: undefined }),
  );
  expect(ada).toMatchObject({ plays: 2, wins: 2, average: -7.5, best: -7.5 });
  expect([ben?.plays, ben?.average, ben?.best]).toEqual([2, undefined, undefined]);
});

test("a result of release 0.2.0 gains its details and keeps its edit, in either merge order", () => {
  const old = makeResult(1, { Ada: 1 }, { say: { at: 5, isRemoved: true } });
  const detailed = makeResult(1, { Ada: 1 }, { map: "hellas", rounds: 9 });
  const both = { ...detailed, say: old.say };
  expect([mergeResults(old, detailed), mergeResults(detailed, old)]).toEqual([both, both]);
});

test("merged spellings are one player, under the name that they were merged into", () => {
  const merges = { bob: { from: "Bob", into: "Robert", at: 1 } };
  const results = [{ "bob*": 9 }, { "Bob*": 5 }, { Robert: 1 }].map((totals, index) =>
    makeResult(index, totals),
  );
  expect(rankLeague(normalizeResults(results, merges), ({ name }) => name)).toMatchObject([
    { name: "Robert", plays: 3, wins: 2, average: 5 },
  ]);
});

test("the list of names has each person once, latest first", () => {
  const results = [makeResult(1, { Ken: 5, ken: 4 }), makeResult(2, { "Ada (2)": 1 })];
  expect(listNames(normalizeResults(results))).toEqual(["Ada (2)", "Ken"]);
});
