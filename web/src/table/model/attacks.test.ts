import { expect, test } from "vitest";
import type { Entry } from "../../api/types";
import { attacksOn } from "./attacks";

function move(player: string, victim?: string) {
  const attacks = victim ? [{ player: victim, losses: ["Plants −3"] }] : [];
  return { kind: "move", move: { player }, explanation: { attacks } };
}

function revisionsOfAttacks(...log: object[]): number[] {
  const entries = log.map((entry, index) => ({ ...entry, revision: index + 1 }) as Entry);
  return attacksOn("p1", entries).map(({ entry }) => entry.revision);
}

test("only attacks on this player are listed, newest first", () => {
  expect(revisionsOfAttacks(move("p2", "p1"), move("p2", "p3"), move("p3", "p1"))).toEqual([3, 1]);
});

test("an attack is stale once its victim has moved", () => {
  expect(revisionsOfAttacks(move("p2", "p1"), move("p1"), move("p3", "p1"))).toEqual([3]);
});

test("an undone attack is not listed", () => {
  expect(revisionsOfAttacks(move("p2", "p1"), { kind: "undo", target: 1 })).toEqual([]);
});
