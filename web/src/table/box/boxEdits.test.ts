import { expect, test } from "vitest";
import { type Box, diffBoxes, mergeBoxes, valuesOf, withEdit, withTypedValues } from "./boxEdits";

const old = { cards: { a: { cost: 1, range: 2 }, b: { cost: 5 } }, edited: { "cards.a": 10 } };

function bothWays(one: Box, other: Box) {
  expect(valuesOf(mergeBoxes(other, one))).toEqual(valuesOf(mergeBoxes(one, other)));
  return valuesOf(mergeBoxes(one, other));
}

test("the newer edit of each value wins, whichever phone has it", () => {
  const one = withEdit(withEdit(old, "cards.a.cost", 3, 20), "cards.b.cost", 6, 20);
  const other = withEdit(old, "cards.b", { cost: 7 }, 30);
  expect(bothWays(one, other)).toEqual({ cards: { a: { cost: 3, range: 2 }, b: { cost: 7 } } });
});

test("a removal wins over an older value, even through a phone that never had it", () => {
  const third = mergeBoxes({}, withEdit(old, "cards.a", null, 20));
  expect(bothWays(old, third)).toEqual({ cards: { b: { cost: 5 } } });
});

test("a card edited after its removal elsewhere is restored whole", () => {
  const edited = withEdit(old, "cards.a.cost", 3, 30);
  expect(bothWays(edited, withEdit(old, "cards.a", null, 20))).toEqual(valuesOf(edited));
});

test("a box with no dates fills gaps and changes nothing", () => {
  const undated = { cards: { a: { cost: 9, range: 9 }, b: { cost: 9 }, c: { cost: 9 } } };
  expect(mergeBoxes(old, undated).cards).toEqual({ ...old.cards, c: { cost: 9 } });
});

test("a list is replaced whole", () => {
  expect(bothWays({ steps: [1, 2, 3] }, withEdit({}, "steps", [4]))).toEqual({ steps: [4] });
});

test("what is typed now wins even over a phone whose clock is ahead", () => {
  const ahead = withEdit(old, "cards.b", { cost: 6 }, Date.now() + 1e9);
  const typed = withTypedValues(ahead, { cards: { b: { cost: 7 } } });
  expect(bothWays(ahead, typed).cards).toEqual({ ...old.cards, b: { cost: 7 } });
});

test("a removed card is one difference, and an edited one differs by its figure", () => {
  const theirs = withEdit(withEdit(old, "cards.a", null), "cards.b.cost", 6);
  expect(diffBoxes(old, theirs, () => false)).toEqual([
    { key: "cards.a", ours: old.cards.a, theirs: undefined },
    { key: "cards.b.cost", ours: 5, theirs: 6 },
  ]);
});
