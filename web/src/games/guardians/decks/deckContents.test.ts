import { expect, test } from "vitest";
import type { Cards } from "../model";
import { contentsOf, type DeckFindings } from "./deckContents";

const KINDS = {
  finn: "guardian",
  thak: "guardian",
  keep_left: "stronghold",
  keep_right: "stronghold",
  fort_left: "stronghold",
  archer: "creature",
};
const KNOWN = Object.fromEntries(
  Object.entries(KINDS).map(([id, kind]) => [id, { kind }]),
) as Cards;

function contents(counts: Record<string, number>) {
  const lines = Object.entries(counts).map(([id, count]) => ({ cards: [id], count }));
  return contentsOf({ size: 3, lines } as DeckFindings, KNOWN);
}

test("a deck has the Guardian, Strongholds and cards that were counted", () => {
  expect(contents({ finn: 1, thak: 0, keep_left: 1, keep_right: 1, archer: 3 })).toEqual({
    size: 3,
    cards: ["finn", "keep_left", "keep_right", "archer"],
    guardian: "finn",
    stronghold: "keep",
  });
});

test("of two Guardians or two sets of Strongholds, none is chosen", () => {
  const { guardian, stronghold } = contents({ finn: 1, thak: 1, keep_left: 1, fort_left: 1 });
  expect([guardian, stronghold]).toEqual([undefined, undefined]);
});
