import { expect, test } from "vitest";
import { findNewerMerges, nameKey, resolveName } from "./nameMerges";

/** Later merges are newer. */
const makeMerges = (...pairs: [string, string | null][]) =>
  Object.fromEntries(
    pairs.map(([from, into], index) => [nameKey(from), { from, into, at: index + 1 }]),
  );

test("a chain of merges is followed to its end, and an undone merge is not", () => {
  const merges = makeMerges(["Bobby", "Bob"], ["Bob", "Robert"], ["Al", null]);
  const names = ["bobby", "Al", "constructor"].map((name) => resolveName(name, merges));
  expect(names).toEqual(["Robert", "Al", "constructor"]);
});

test("after merges in opposite directions, the newer one names the person", () => {
  const merges = makeMerges(["Bob", "Robert"], ["Robert", "Bob"]);
  expect(["Bob", "Robert"].map((name) => resolveName(name, merges))).toEqual(["Bob", "Bob"]);
});

test("an older backup adds its other merges, and does not restore an undone one", () => {
  const ours = { bob: { from: "Bob", into: null, at: 9 } };
  const backup = makeMerges(["Bob", "Robert"], ["Al", "Alan"]);
  expect(Object.keys(findNewerMerges(ours, backup))).toEqual(["al"]);
});
