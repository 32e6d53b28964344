import { expect, test } from "vitest";
import { bgStatsLink } from "./bgStats";

const link = bgStatsLink({
  table: "t1",
  game: { id: "mars", name: "Terraforming Mars", bggId: 167791 },
  names: { p1: "Ada & Co", p2: "千尋#1" },
  score: { scores: { p1: { total: 61 }, p2: { total: 70 } }, winners: ["p2"] },
  began: "2026-01-31T19:30:00Z",
  ended: "2026-01-31T21:45:10Z",
});
const play = JSON.parse(new URL(link).searchParams.get("data") ?? "");

test("the play ends at its last entry, in UTC, and lasts from its first", () => {
  expect([play.playDate, play.durationMin]).toEqual(["2026-01-31 21:45:10", 135]);
});

test("names stay text, and the fields that Android insists on are always there", () => {
  expect(link).not.toMatch(/[ +#]/);
  expect(play.game).toMatchObject({ highestWins: true, noPoints: false });
  expect(play.players).toMatchObject([
    { name: "Ada & Co", winner: false, startPlayer: true, score: 61 },
    { name: "千尋#1", winner: true, startPlayer: false, score: 70 },
  ]);
});
