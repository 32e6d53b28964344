import { expect, test } from "vitest";
import type { Change } from "../../api/types";
import { netChanges, withChanges, withPreview } from "./changes";

const change = (key: string, before: unknown, after: unknown): Change => ({
  key,
  before,
  after,
  why: { code: "card", source: null },
  shortfall: 0,
});

test("changes set, add and remove values, and leave the old state alone", () => {
  const state = { oxygen: 4, tiles: { A1: { kind: "city" } } };
  const changes = [
    change("oxygen", 4, 5),
    change("tiles.A1", { kind: "city" }, null),
    change("tiles.B2", null, { kind: "ocean" }),
  ];
  expect(withChanges(state, changes)).toEqual({ oxygen: 5, tiles: { B2: { kind: "ocean" } } });
  expect(state).toEqual({ oxygen: 4, tiles: { A1: { kind: "city" } } });
});

test("a preview skips a piece that was removed after the check", () => {
  const changes = [change("stacks.b3.fought", false, true), change("turn", 1, 2)];
  expect(withPreview({ turn: 1, stacks: {} }, changes)).toEqual({ turn: 2, stacks: {} });
});

test("netting keeps the first and last value, and drops keys that end unchanged", () => {
  const changes = [change("a", 1, 2), change("b", 0, 1), change("a", 2, 5), change("b", 1, 0)];
  expect(netChanges(changes)).toEqual([change("a", 1, 5)]);
});
