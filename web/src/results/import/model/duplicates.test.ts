import "../../../stubBrowser";
import { expect, test } from "vitest";
import { keyMerges, listUnknownMerges } from "../../model/nameMerges";
import { mergeResults, type Result } from "../../model/result";
import { makeResult } from "../../testing/makeResult";
import { readForTest, resultsOf, sampleText } from "../testing/readForTest";
import { writeSharedFile } from "../writeSharedFile";
import { compareWithStored } from "./duplicates";
import { addImportId, applyImport, listImports, makeImportId, revertImport } from "./imports";

const at = (day: number, hour: number) => new Date(2024, 8, day, hour).getTime();
const SCORES = { "Ada*": 87, Ben: 80 };
const NO_SCORES = { "Ada*": undefined, Ben: undefined };
const TABLE = makeResult(at(7, 23), SCORES, { id: "mars table" });

/** Counts the plays by what an import does with them. */
function compare(results: Result[], stored: Result[]) {
  const plays = results.map((result) => ({ places: [1], result }));
  const { leftOut, knownIds: _, ...lists } = compareWithStored(plays, stored);
  const outcomes = Object.entries(lists).flatMap(([name, list]) => list.map(() => name));
  return [...outcomes, ...leftOut.map(({ reason }) => reason)];
}

const share = (...results: Result[]) =>
  resultsOf(readForTest(writeSharedFile("mars", results, {})));

test.each(["BGStatsExport.json", "row-per-game.csv", "row-per-player.csv"])(
  "importing %s twice adds nothing",
  (name) => {
    const read = () => resultsOf(readForTest(sampleText(name)));
    expect(new Set(compare(read(), read()))).toEqual(new Set(["already_here"]));
  },
);

test.each<[string, Result, string]>([
  ["no time of day", makeResult(at(7, 12), SCORES), "similar"],
  ["other spellings", makeResult(at(7, 12), { ベン: 80, "エイダ*": 87 }), "similar"],
  ["the next day's date", makeResult(at(8, 1), { "Ada L.*": 87, ben: 80 }), "similar"],
  ["no date", makeResult(1, SCORES, { isDateUnknown: true }), "similar"],
  ["no scores", makeResult(at(7, 12), NO_SCORES), "similar"],
  ["another winner", makeResult(at(7, 12), { Ada: undefined, "Ben*": undefined }), "added"],
  ["another score", makeResult(at(7, 12), { "Ada*": 87, Ben: 81 }), "added"],
  ["another week", makeResult(at(14, 12), SCORES), "added"],
  ["another game", makeResult(at(7, 12), SCORES, { game: "insecta" }), "added"],
])("a play with %s", (_, play, outcome) => {
  expect(compare([play], [TABLE])).toEqual([outcome]);
});

test("two equal games on one day both count", () => {
  const [first, second] = [makeResult(at(7, 12), NO_SCORES), makeResult(at(7, 13), NO_SCORES)];
  expect(compare([first, second], [])).toEqual(["added", "added"]);
  expect(compare([first, second], [{ ...first, id: "other" }])).toEqual(["added", "similar"]);
  expect(compare([first, second], [first])).toEqual(["added", "already_here"]);
  expect(compare([{ ...first, id: "mars a" }], [{ ...second, id: "mars b" }])).toEqual(["added"]);
});

test("in a game without points, a table's 1 and 0 are not compared as scores", () => {
  const play = (id: string, totals: Record<string, number>) =>
    makeResult(at(7, 12), totals, { id, game: "guardians" });
  const ours = [play("guardians a", { "Ada*": 1, Ben: 0 })];
  expect(compare([play("guardians b", { "Cy*": 1, Dev: 0 })], ours)).toEqual(["added"]);
  expect(compare([play("guardians b", { "Ada*": 1, Ben: 0 })], ours)).toEqual(["added"]);
  expect(compare([play("typed in", { "Ada*": 1, Ben: 0 })], ours)).toEqual(["similar"]);
});

test("a corrected result is compared as it is shown", () => {
  const stored = { ...TABLE, say: { at: 1, players: { 1: { total: 81 } } } };
  expect(compare([makeResult(at(7, 12), { "Ada*": 87, Ben: 81 })], [stored])).toEqual(["similar"]);
});

test("a shared file neither doubles a game nor brings back a removed one", () => {
  const removed = { ...TABLE, say: { at: 1, isRemoved: true } };
  const amended = { ...TABLE, asOf: at(9, 0), players: TABLE.players.toReversed() };
  expect(compare(share(TABLE), [TABLE])).toEqual(["already_here"]);
  expect(compare(share(amended), [removed])).toEqual(["removed"]);
  expect(compare(share({ ...TABLE, id: "typed in" }), [removed])).toEqual(["removed"]);
  expect(compare(share(TABLE), [{ ...TABLE, asOf: at(9, 0), players: [] }])).toEqual(["removed"]);
  expect(compare(share(amended), [TABLE])).toEqual(["corrected"]);
  expect(compare(share(TABLE), [amended])).toEqual(["already_here"]);
  expect(share(removed)).toEqual([]);
});

test("a shared file has the results and corrections, and nothing about a table or an import", () => {
  const say = {
    at: 5,
    sides: { 0: { id: "helion" } },
    details: { map: null },
    players: { 1: null },
  };
  const stored = { ...TABLE, say, importIds: ["1 a.csv"], entry: { revision: 3, id: "e" } };
  expect(share(stored, { ...TABLE, game: "insecta" })).toEqual([{ ...TABLE, say }]);
});

test.each([
  ['"version":3', '"version":4', "newer"],
  ['"total":87', '"total":"87"', "damaged"],
  ['"game":"mars"', '"game":"constructor"', "damaged"],
  ['"asOf"', '"importIds":["x"],"asOf"', "damaged"],
  ['"name":"Ben",', "", "damaged"],
])("a shared file with %s changed to %s is refused", (from, to, message) => {
  const text = writeSharedFile("mars", [TABLE], {}).replace(from, to);
  expect(() => readForTest(text)).toThrow(message);
});

test("taking an import back deletes what it added and restores what it corrected", () => {
  const importId = makeImportId("our games.csv", at(10, 0));
  const added = applyImport(importId, makeResult(1, SCORES));
  const corrected = applyImport(importId, { ...TABLE, asOf: at(9, 0), rounds: 9 }, TABLE);
  expect(corrected.rounds).toBe(9);
  expect(listImports([added, TABLE, corrected])).toEqual([
    { id: importId, at: at(10, 0), fileName: "our games.csv", count: 2 },
  ]);
  const say = { at: at(11, 0), isRemoved: true };
  const reverted = [added, TABLE, corrected, { ...corrected, say }].map((result) =>
    revertImport(importId, result),
  );
  expect(reverted).toEqual([null, TABLE, TABLE, { ...TABLE, say }]);
});

test.each([
  ["1 a.csv", "2 b.csv"],
  ["2 b.csv", "1 a.csv"],
])("a game that two files had outlasts %s, until %s is taken back too", (first, second) => {
  const added = applyImport("1 a.csv", TABLE);
  expect(compareWithStored([{ places: [1], result: TABLE }], [added]).knownIds).toEqual([TABLE.id]);
  const corrected = applyImport("2 b.csv", { ...TABLE, asOf: at(9, 0), rounds: 9 }, added);
  for (const stored of [addImportId("2 b.csv", added), corrected]) {
    const kept = revertImport(first, stored) as Result;
    expect(listImports([kept]).map(({ id }) => id)).toEqual([second]);
    expect(revertImport(second, kept)).toBeNull();
  }
});

test("taking an import back keeps a game that a table or a backup also gave", () => {
  expect(addImportId("1 a.json", TABLE)).toEqual(TABLE);
  for (const asOf of [0, TABLE.asOf, at(9, 0)]) {
    const imported = applyImport("1 a.json", { ...TABLE, asOf });
    expect(revertImport("1 a.json", mergeResults(imported, TABLE))).toEqual(TABLE);
    expect(revertImport("1 a.json", mergeResults(TABLE, imported))).toEqual(TABLE);
  }
});

test("a correction that was taken back is taken back on the friend's phone too", () => {
  const friends = { ...TABLE, say: { at: 1, players: { 1: { total: 81 } } } };
  expect(compare(share({ ...TABLE, say: { at: 2 } }), [friends])).toEqual(["corrected"]);
});

test("a shared file has its players' merges, which do not replace the friend's own", () => {
  const ben = { from: "Ben", into: "Benjamin", at: 1 };
  const ours = keyMerges([
    { ...ben, importId: "1 a.json" },
    { from: "Cy", into: "Cyrus", at: 1 },
  ]);
  const { merges } = readForTest(writeSharedFile("mars", [TABLE], ours));
  expect(listUnknownMerges({}, merges)).toEqual([ben]);
  expect(listUnknownMerges(keyMerges([{ ...ben, into: null }]), merges)).toEqual([]);
});
