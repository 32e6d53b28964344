import { expect, test } from "vitest";
import type { State } from "../../api/types";
import type { StoredTable, Write } from "../outbox/writes";
import { statusAfter } from "./status";

const waiting = (...seats: string[]) => ({ waiting_on: seats, figures: {} });
const state = { players: { p1: {}, p2: {} }, active_player: null } as unknown as State;
const log = [{ revision: 4, table_status: waiting("p1") }, { revision: 5 }];
const table = { table_status: waiting("p2"), log } as unknown as StoredTable;
const undo = (target: number) => ({ kind: "undo", target, waited: true }) as Write;

test("a waiting move that the rules have judged gives the status", () => {
  const move = { kind: "move", preview: { table_status: waiting("p1") } } as unknown as Write;
  expect(statusAfter(table, [], state)).toEqual(waiting("p2"));
  expect(statusAfter(table, [move], state)).toEqual(waiting("p1"));
});

test("a waiting undo brings back the status from before its target", () => {
  expect(statusAfter(table, [undo(5)], state)).toEqual(waiting("p1"));
});

test("with no status, the active player is awaited, or else everyone", () => {
  const cached = { log: [] } as unknown as StoredTable;
  expect(statusAfter(cached, [], { ...state, active_player: "p2" })).toEqual(waiting("p2"));
  expect(statusAfter(table, [undo(4)], state)).toEqual(waiting("p1", "p2"));
});
