import { expect, test } from "vitest";
import type { EffectiveMove } from "../../api/types";
import { bgStatsLink, startPlayerRevision } from "./bgStats";

const finished = {
  table: "t1",
  game: { id: "mars", name: "Terraforming Mars", bggId: 167791, hasPoints: true },
  names: { p1: "Ada & Co", p2: "千尋#1" },
  score: { scores: { p1: { total: 61 }, p2: { total: 70 } }, winners: ["p2"] },
  startSeat: "p2",
  roles: ["Ecoline", undefined],
  map: "Hellas",
  comments: ["Prelude", "Generation 9"],
  seconds: 8110,
  ended: "2026-01-31T21:45:10Z",
};
const playIn = (link: string) => JSON.parse(new URL(link).searchParams.get("data") ?? "");
const link = bgStatsLink(finished);
const play = playIn(link);

test("the play ends at its last entry, in UTC, and lasts its playing time", () => {
  expect([play.playDate, play.durationMin]).toEqual(["2026-01-31 21:45:10", 135]);
});

test("the play has its map, the players' roles, and the rest as comments", () => {
  expect(play).toMatchObject({
    board: "Hellas",
    comments: "Prelude\nGeneration 9",
    players: [{ role: "Ecoline" }, { role: "" }],
  });
});

test("names stay text, and the fields that Android requires are present", () => {
  expect(link).not.toMatch(/[ +#]/);
  expect(play.game).toMatchObject({ highestWins: true, noPoints: false });
  expect(play.players).toMatchObject([
    { name: "Ada & Co", winner: false, startPlayer: false, score: 61 },
    { name: "千尋#1", winner: true, startPlayer: true, score: 70 },
  ]);
});

test("a game without points sends none, and an unknown start player is not marked", () => {
  const game = { id: "guardians", name: "Guardians", hasPoints: false };
  const sent = playIn(bgStatsLink({ ...finished, game, startSeat: undefined, roles: [] }));
  expect(sent.game.noPoints).toBe(true);
  expect(sent.players).toEqual([
    { name: "Ada & Co", sourcePlayerId: "Ada & Co", winner: false, startPlayer: false, role: "" },
    { name: "千尋#1", sourcePlayerId: "千尋#1", winner: true, startPlayer: false, role: "" },
  ]);
});

test("the start player is read in round 1, after any opening correction", () => {
  const history = ["adjust", "pass", "pass", "pass"].map(
    (type, index) =>
      ({ revision: index + 1, round: index < 3 ? 1 : 2, move: { type } }) as EffectiveMove,
  );
  expect(startPlayerRevision(history, true)).toBe(2);
  expect(startPlayerRevision(history)).toBe(3);
  expect(startPlayerRevision(history.slice(3))).toBeUndefined();
});
