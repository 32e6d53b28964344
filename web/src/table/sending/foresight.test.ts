import { expect, test } from "vitest";
import type { Change, State } from "../../api/types";
import { isSameOutcome, outlookOf } from "./foresight";
import type { Draft } from "./writes";

const change = (key: string, before: unknown, after: unknown) => ({ key, before, after }) as Change;
const waiting = (...changes: Change[]) => ({ foreseen: { changes } }) as Draft;
const table = (heat: number) => ({ heat }) as unknown as State;

test("waiting moves are shown one on top of another", () => {
  const writes = [waiting(change("heat", 1, 3)), waiting(change("heat", 3, 4))];
  expect(outlookOf(table(1), writes)).toEqual({ state: table(4), shown: writes });
});

test("a waiting move never overwrites what another phone has entered", () => {
  const writes = [waiting(change("heat", 1, 3)), waiting(change("heat", 7, 8))];
  expect(outlookOf(table(7), writes)).toEqual({ state: table(7), shown: [], next: writes[0] });
});

test("an outcome differs by what the move did, not by where it started", () => {
  const shown = [change("heat", 1, 3)];
  expect(isSameOutcome(shown, [change("heat", 5, 7)])).toBe(true);
  expect(isSameOutcome(shown, [change("heat", 2, 3)])).toBe(false);
  expect(isSameOutcome(shown, [...shown, change("rating", 20, 21)])).toBe(false);
});
