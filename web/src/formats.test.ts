import { expect, test } from "vitest";
import { stubStorage } from "./stubStorage";

// The module upgrades the phone's storage as it loads.
stubStorage({});
const { FORMAT, upgradeBackup: upgradedBackup } = await import("./formats");

const [ogre, troll] = [{ name: "Our Ogre" }, { name: "Our Troll" }];
const mars = { cards: { unknown_1: { name: "Our Promo" } }, edited: { "cards.unknown_1": 4 } };
const guardians = {
  cards: { own_ogre: ogre, own_troll: troll },
  edited: { "cards.own_ogre": 1, "cards.own_ogre.vitality": 2, "cards.own_removed": 3 },
};
const backup = { tables: {}, boxes: { mars, guardians } };

test("in a backup of format 2, Guardians cards that may be private become private", () => {
  expect(upgradedBackup(backup, 2).boxes).toEqual({
    mars,
    guardians: { cards: { own_troll: troll }, edited: { "cards.own_removed": 3 } },
    guardians_private: {
      cards: { own_ogre: ogre },
      edited: { "cards.own_ogre": 1, "cards.own_ogre.vitality": 2 },
    },
  });
});

test("in a backup of the current format, the group's cards stay in its box", () => {
  expect(upgradedBackup(backup, FORMAT)).toEqual(backup);
});
