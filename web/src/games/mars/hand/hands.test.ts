import { expect, test, vi } from "vitest";
import type { Entry } from "../../../api/types";
import type { Write } from "../../../table/outbox/writes";
import type { MarsState } from "../model";
import {
  cardsInHand,
  type Hands,
  NO_HANDS,
  needsHistory,
  unnamedDiscard,
  withCard,
  withHistory,
  withRevisions,
} from "./hands";

vi.mock("../model", () => ({
  printed: {
    cards: new Map(["ants", "mine", "pets"].map((id) => [id, { kind: "active" }])),
    project_kinds: ["active"],
  },
}));

const HELD = ["ants", "mine", "pets"].map((id) => ({ id, player: "p1", revision: 1 }));
const HANDS: Hands = { ...NO_HANDS, cards: HELD, checked: 1 };
const SOLD: Hands = { ...HANDS, removals: [{ id: "e2", cards: ["ants"] }] };

function held(hands: Hands, writes: object[] = [], players: object = {}) {
  return cardsInHand(hands, "p1", { players } as MarsState, writes as Write[]).map(({ id }) => id);
}

function entry(revision: number, fields: object = {}) {
  return {
    id: `e${revision}`,
    revision,
    kind: "move",
    changes: [],
    amended: [],
    ...fields,
  } as unknown as Entry;
}

test("a card that anyone has played, or that waits on the robots, is in no hand", () => {
  const players = { p1: { robots: { mine: 2 } }, p2: { cards: { pets: {} } } };
  expect(held(HANDS, [], players)).toEqual(["ants"]);
});

test("a played card leaves the hand while its move waits to be sent", () => {
  const write = { kind: "move", move: { type: "play_card", card: "ants" } };
  expect(held(HANDS, [{ ...write, status: { is: "editing" } }])).toContain("ants");
  expect(held(HANDS, [{ ...write, status: { is: "queued" } }])).toEqual(["mine", "pets"]);
});

test("a sold card leaves the hand only once the sale is confirmed", () => {
  expect(held(SOLD)).toContain("ants");
  expect(held(SOLD, [{ id: "e2", status: { is: "editing" } }])).toContain("ants");
  expect(held(SOLD, [{ id: "e2", status: { is: "queued" } }])).toEqual(["mine", "pets"]);
});

test("a sold card follows undo and redo, and can be drawn again", () => {
  const stored = withRevisions(SOLD, [entry(2)]);
  expect(held(stored)).not.toContain("ants");
  expect(held(stored, [{ kind: "undo", status: { is: "queued" }, target: 2 }])).toContain("ants");
  const undone = withHistory(stored, [1], 3);
  expect(held(undone)).toContain("ants");
  expect(held(withHistory(undone, [1, 2], 4))).not.toContain("ants");
  expect(held(withCard(stored, { id: "ants", player: "p1", revision: 9 }))).toContain("ants");
});

test("the history is needed only after a correction or unseen entries, and only for a sale", () => {
  const stored = withRevisions(SOLD, [entry(2)]);
  const amended = [entry(2), entry(3, { kind: "amendment" })];
  expect(needsHistory(stored, [entry(2), entry(3)], 3)).toBe(false);
  expect(needsHistory(stored, amended, 3)).toBe(true);
  expect(needsHistory(stored, [entry(30)], 30)).toBe(true);
  expect(needsHistory(HANDS, amended, 3)).toBe(false);
});

test("a discard is offered until it is named, and a played card is no discard", () => {
  const hand = (before: number, after: number) => ({ key: "players.p1.hand", before, after });
  const played = [hand(4, 3), { key: "players.p1.cards.mine", before: null, after: {} }];
  const find = (hands: Hands, changes: object[], revision = 2) =>
    unnamedDiscard(hands, HELD, [entry(revision, { changes })])?.count;
  expect(find(HANDS, played)).toBeUndefined();
  expect(find(HANDS, [...played, hand(3, 2), hand(2, 5)])).toBe(1);
  const takenBack = { key: "players.p1.cards.mine", before: {}, after: null };
  expect(find(HANDS, [takenBack, hand(3, 4)])).toBeUndefined();
  expect(find(SOLD, [hand(3, 2)])).toBeUndefined();
  // These cards were entered after the sale.
  expect(find(HANDS, [hand(3, 2)], 1)).toBeUndefined();
});
