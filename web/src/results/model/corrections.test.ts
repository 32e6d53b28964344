import { expect, test } from "vitest";
import { makeResult } from "../testing/makeResult";
import { applyCorrections, findCorrections, hasCorrections, NO_CORRECTIONS } from "./corrections";
import { makeBlankPlayer, type PlayDraft, withScore } from "./playDraft";
import { mergeResults, type Result } from "./result";

const stored = makeResult(1, { "Ada*": 80, Ben: 70, Cho: 60 }, { map: "hellas", rounds: 9 });
for (const player of stored.players) player.parts = { cards: player.total as number };
const draft = applyCorrections(stored);

/** Passes through JSON, as a backup does. */
function correct(wanted: PlayDraft): Result {
  return JSON.parse(
    JSON.stringify({ ...stored, say: { at: 5, ...findCorrections(stored, wanted) } }),
  );
}

test("saving an unchanged play corrects nothing", () => {
  expect(hasCorrections(correct(draft))).toBe(false);
});

test("corrections outlast an amendment, which still changes every other field", () => {
  const players = draft.players.map((player) =>
    player.name === "Ben" ? { ...player, name: "Benny" } : player,
  );
  const corrected = correct({ ...draft, began: 500, map: undefined, players });
  const amendment = makeResult(
    1,
    { Ada: 80, "Ben*": 85, Cho: 60 },
    { asOf: 9, map: "elysium", rounds: 10 },
  );
  const shown = applyCorrections(mergeResults(corrected, amendment));
  expect([shown.began, shown.map, shown.rounds]).toEqual([500, undefined, 10]);
  expect(shown.players[1]).toMatchObject({ name: "Benny", total: 85, won: true });
});

test("a player can be removed and another added, and all of it taken back", () => {
  const dee = { ...makeBlankPlayer(3), name: "Dee", side: { id: "helion" } };
  const corrected = correct({ ...draft, players: [...draft.players.toSpliced(1, 1), dee] });
  expect(applyCorrections(corrected).players).toEqual([draft.players[0], draft.players[2], dee]);
  const undone = { ...corrected, say: { ...corrected.say, ...NO_CORRECTIONS, at: 6 } };
  expect(applyCorrections(mergeResults(undone, corrected)).players).toEqual(draft.players);
});

test("a corrected score loses its parts, and the win follows the highest score", () => {
  const shown = applyCorrections(correct({ ...draft, players: withScore(draft.players, 1, 90) }));
  expect(shown.players.map(({ won, parts }) => [won, parts])).toEqual([
    [false, { cards: 80 }],
    [true, undefined],
    [false, { cards: 60 }],
  ]);
});

test("a win by a tie-break stays when another score is corrected", () => {
  const { players } = applyCorrections(makeResult(1, { Ada: 80, "Ben*": 80, Cho: 60 }));
  expect(withScore(players, 2, 61).map(({ won }) => won)).toEqual([false, true, false]);
});
