import { expect, test } from "vitest";
import { ARROW, framed, hasWords, money, OR, resource } from "../signs";
import { pictureOf } from ".";

const say = (code: string, facts = {}) => ({ code, facts });
const money2 = say("change", { resource: "megacredits", change: "+2" });

test("a part with no picture keeps its words, and its neighbours their icons", () => {
  const novel = say("tame_a_comet", { effect: money2 });
  const picture = pictureOf([money2, novel]);
  expect(picture).toEqual(framed("list", money("+2"), { words: novel }));
  expect([hasWords(picture), hasWords(pictureOf([money2]))]).toEqual([true, false]);
});

test("an occasion that cannot wear the ring is never drawn as if it were one's own", () => {
  const perk = say("when_anyone", { occasion: say("on_rating"), effects: [money2] });
  expect(pictureOf(perk)).toEqual({ words: perk });
});

test("each option of an action has its own arrow, with the price before it", () => {
  const first = say("all", { of: [say("add_here", { amount: 1 })] });
  const second = say("all", { of: [say("spend_here", { amount: 2 }), money2] });
  const either = say("either", { options: say("slash", { first, second }) });
  expect(pictureOf(say("action", { effects: [either] }), "microbes")).toEqual([
    [ARROW, framed("list", ["+1", resource("microbes")])],
    OR,
    [["−2", resource("microbes")], ARROW, framed("list", money("+2"))],
  ]);
});
