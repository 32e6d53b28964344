import { expect, test } from "vitest";
import { findShownCards } from "./shownCards";

function stack(seat: string, space: string, isThere: boolean) {
  const [before, after] = isThere ? [null, {}] : [{}, null];
  return { key: `players.${seat}.stacks.${space}`, before, after };
}

function moved(seat: string, from: string, to: string) {
  return [stack(seat, from, false), stack(seat, to, true)];
}

/** Each fighter is "seat card fate". */
function combatEnd(space: string, ...fighters: string[]) {
  const entries = fighters.map((fighter, index) => {
    const [player, card, fate] = fighter.split(" ");
    return [`f${index}`, { player, card, fate, role: "primary" }];
  });
  const before = { space, fighters: Object.fromEntries(entries), commands: {}, played: {} };
  return { key: "combat", before, after: null };
}

function step(...changes: { key: string; before: unknown; after: unknown }[]) {
  return { move: {}, changes };
}

const FIRST_COMBAT = step(
  combatEnd(
    "b3",
    "p1 archer standing",
    "p2 cow beaten",
    "p1 archer set_aside",
    "p2 mule standing",
    "p1 seer bribed",
  ),
  ...moved("p2", "b3", "b4"),
);

test("survivors follow their stack when it retreats or moves", () => {
  const { survivors, byPlayer } = findShownCards([FIRST_COMBAT, step(...moved("p1", "b3", "a3"))]);
  expect(survivors).toEqual({ p1: { a3: ["archer", "archer"] }, p2: { b4: ["mule"] } });
  expect(byPlayer).toEqual({ p1: ["seer", "archer"], p2: ["mule", "cow"] });
});

test("a later combat removes only the copies that fall, and a lost stack has no survivors", () => {
  const second = step(combatEnd("b3", "p1 archer beaten"), stack("p2", "b4", false));
  expect(findShownCards([FIRST_COMBAT, second]).survivors).toEqual({
    p1: { b3: ["archer"] },
    p2: { b3: [] },
  });
});

test("a retreating garrison joins the creatures on its new space", () => {
  const garrison = { key: "players.p2.garrisons", before: ["a4"], after: ["b4"] };
  const second = step(combatEnd("a4", "p2 goat standing"), garrison);
  expect(findShownCards([FIRST_COMBAT, second]).survivors.p2).toEqual({ b4: ["mule", "goat"] });
});

test("named flyers and played Spells have been shown", () => {
  const move = { type: "fly", player: "p1", path: ["a1", "a2"], creatures: ["angel"] };
  const { survivors, byPlayer } = findShownCards([
    { move, changes: moved("p1", "a1", "a2") },
    { move: { type: "play_card", player: "p2", card: "peace" }, changes: [] },
  ]);
  expect([survivors.p1, byPlayer]).toEqual([{ a2: ["angel"] }, { p1: ["angel"], p2: ["peace"] }]);
});
