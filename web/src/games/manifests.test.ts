import { expect, test, vi } from "vitest";
import type { EffectiveMove, GameId, State } from "../api/types";
import { MANIFESTS } from "./manifests";

// The words need a browser.
vi.mock("../words", () => ({ translator: () => String }));

test.each<[GameId, object, string | undefined]>([
  ["mars", { first_player: "p3" }, "p3"],
  ["guardians", { phase: "movement", first_player: "p2" }, "p2"],
  ["guardians", { phase: "organise", first_player: "p1" }, undefined],
  ["insecta", { players: { p1: { last_space: 3 }, p2: { last_space: 2 } } }, "p2"],
  ["godzilla", { king: "p4" }, "p4"],
])("the start player of %s in %j is %s", (game, state, starter) => {
  expect(MANIFESTS[game].startPlayer?.(state as State)).toBe(starter);
});

const to = (tracking: string) => ({ type: "set_tracking", tracking });
const correction = { type: "adjust", edits: [{ op: "set", key: "players.p2.kaiju" }] };

test.each([
  ["tracked in full", "full", [], [true, true]],
  ["dropped to counters", "counters", [to("counters")], [true, true]],
  ["tracked with counters", "counters", [], [false, false]],
  ["begun with counters", "full", [to("full")], [false, false]],
  ["begun with counters, and corrected", "full", [to("full"), correction], [false, true]],
])("which kaiju were chosen at a table that was %s", (_, tracking, moves, chosen) => {
  const wasChosen = (seat: string) =>
    MANIFESTS.godzilla.side?.wasChosen?.(
      { tracking } as State,
      moves as EffectiveMove["move"][],
      seat,
    );
  expect(["p1", "p2"].map(wasChosen)).toEqual(chosen);
});

test("a Mars table's expansions include Venus Next while its track is at 0", () => {
  const state = { board: "hellas", prelude: true, promos: false, venus: 0, turmoil: null };
  expect(MANIFESTS.mars.setup?.fromState(state as State)).toEqual({
    map: "hellas",
    expansions: ["prelude", "venus"],
  });
});
