import { expect, test } from "vitest";
import { ARROW, framed, hasPhraseText, hasText, money, OR, resource } from "../elements";
import { pictureOf } from ".";

const phrase = (code: string, facts = {}) => ({ code, facts });
const twoMoney = phrase("change", { resource: "megacredits", change: "+2" });

test("a part with no picture is shown as text, and its neighbours as icons", () => {
  const unknown = phrase("tame_a_comet", { effect: twoMoney });
  const picture = pictureOf([twoMoney, unknown]);
  expect(picture).toEqual(framed("list", money("+2"), { words: unknown }));
  expect([hasText(picture), hasText(pictureOf([twoMoney]))]).toEqual([true, false]);
});

test("any player's event is shown as text if its picture cannot have a ring", () => {
  const perk = phrase("when_anyone", { occasion: phrase("on_rating"), effects: [twoMoney] });
  expect(pictureOf(perk)).toEqual({ words: perk });
});

test("each option of an action has its own arrow, with the cost before it", () => {
  const first = phrase("all", { of: [phrase("add_here", { amount: 1 })] });
  const second = phrase("all", { of: [phrase("spend_here", { amount: 2 }), twoMoney] });
  const either = phrase("either", { options: phrase("slash", { first, second }) });
  expect(pictureOf(phrase("action", { effects: [either] }), "microbes")).toEqual([
    [ARROW, framed("list", ["+1", resource("microbes")])],
    OR,
    [["−2", resource("microbes")], ARROW, framed("list", money("+2"))],
  ]);
});

test("only a part with no picture would repeat the card's text", () => {
  const onSite = phrase("on_site", { what: phrase("place_city"), site: "volcanic" });
  const addAny = phrase("add_to_own_card_any", { amount: 1 });
  const repeats = [phrase("tame_a_comet"), onSite, addAny].map((part) =>
    hasPhraseText(pictureOf(part)),
  );
  expect(repeats).toEqual([true, false, false]);
});
