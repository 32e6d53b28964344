import { expect, test } from "vitest";
import { captions, ranking } from "./ranking";

function ranked(winners: string[], ...players: Record<string, number>[]) {
  const scores = players.map((parts, at) => {
    const total = Object.values(parts).reduce((all, each) => all + each);
    return [`p${at + 1}`, { ...parts, total }];
  });
  return ranking({ scores: Object.fromEntries(scores), winners });
}

const places = (winners: string[], ...totals: number[]) =>
  ranked(winners, ...totals.map((track) => ({ track })))
    .ranks.map(({ place, player }) => `${place} ${player}`)
    .join(", ");

test("the winner of a tie-break is placed first alone, and other ties share a place", () => {
  expect(places(["p4"], 5, 9, 5, 9, 2)).toBe("1 p4, 2 p2, 3 p1, 3 p3, 5 p5");
  expect(places(["p2", "p3"], 5, 9, 9)).toBe("1 p2, 1 p3, 3 p1");
});

test("lost points lie left of a zero that all bars share, and an empty part has no bar", () => {
  const { parts, zero, ranks } = ranked(
    ["p1"],
    { rating: 20, awards: 0, cards: 10 },
    { rating: 20, awards: 0, cards: -10 },
  );
  expect([parts, zero]).toEqual([["rating", "cards"], 0.25]);
  expect(ranks.map(({ segments }) => segments.map(Object.values))).toEqual([
    [
      ["rating", 20, 0.25, 0.5],
      ["cards", 10, 0.75, 0.25],
    ],
    [
      ["cards", -10, 0, 0.25],
      ["rating", 20, 0.25, 0.5],
    ],
  ]);
});

test("a game in which nobody scored has empty bars", () => {
  expect(ranked(["p1"], { track: 0 })).toMatchObject({ zero: 0, ranks: [{ segments: [] }] });
});

test("a figure that does not fit under its segment is omitted", () => {
  const [rank] = ranked(["p1"], { a: 60, b: 1, c: 2, d: 36, e: -1 }).ranks;
  expect(captions(rank?.segments ?? [], 0.03).map(({ text }) => text)).toEqual([
    "−1",
    "60",
    "1",
    "36",
  ]);
});
