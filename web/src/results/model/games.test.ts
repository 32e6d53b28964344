import { expect, test } from "vitest";
import type { StandingMove, State } from "../../api/types";
import { isKaijuNamed } from "./games";

const to = (tracking: string) => ({ type: "set_tracking", tracking });
const correction = { type: "adjust", edits: [{ op: "set", key: "players.p2.kaiju" }] };

test.each([
  ["kept in full", "full", [], [true, true]],
  ["dropped to counters", "counters", [to("counters")], [true, true]],
  ["kept with counters", "counters", [], [false, false]],
  ["begun with counters", "full", [to("full")], [false, false]],
  ["begun with counters, and corrected", "full", [to("full"), correction], [false, true]],
])("which kaiju are named at a table that was %s", (_, tracking, moves, named) => {
  const isNamed = (seat: string) =>
    isKaijuNamed({ tracking } as State, moves as StandingMove["move"][], seat);
  expect(["p1", "p2"].map(isNamed)).toEqual(named);
});
