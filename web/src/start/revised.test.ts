import { expect, test } from "vitest";
import { revised } from "./revised";

const kept = { costs: { a: 1, b: 2 } };

test("a value that the table enters or corrects is kept, beside the others", () => {
  const after = { costs: { a: 5, c: 3 } };
  expect(revised(kept, { costs: { a: 1 } }, after)).toEqual({ costs: { a: 5, b: 2, c: 3 } });
});

test("a value that the table takes back is forgotten", () => {
  expect(revised(kept, { costs: { a: 1 } }, { costs: {} })).toEqual({ costs: { b: 2 } });
});

test("a table that has not touched a value leaves it as it is kept", () => {
  const stale = { costs: { a: 9, b: null } };
  expect(revised(kept, stale, { costs: { a: 9 } })).toEqual(kept);
});

test("a list is replaced whole", () => {
  expect(revised({ steps: [1, 2, 3] }, undefined, { steps: [4] })).toEqual({ steps: [4] });
});
