import {
  AT_MOST,
  alternatives,
  amount,
  anyOf,
  anyones,
  anyonesAmount,
  bare,
  CARD,
  cardWith,
  DEGREES_A_STEP,
  money,
  type Notation,
  ONTO,
  OR,
  production,
  RATING,
  resource,
  type Sign,
  tag,
  tile,
  times,
} from "../signs";
import { withMetal } from "./lines";

function taken(limits: unknown): Sign {
  const piles = alternatives(limits).map(({ facts }) => facts);
  return anyOf(piles.map((pile) => anyonesAmount(`−${pile.amount}`, pile.resource)));
}

function life(count: unknown): Sign {
  return [`+${count}`, resource("microbes"), OR, resource("animals")];
}

export const effects: Notation = {
  change: ({ facts }) => amount(facts.change, facts.resource),
  pile: ({ facts }) => amount(facts.amount, facts.resource),
  gain: ({ facts, draw }) => draw(facts.amounts),
  spend: ({ facts, draw }) => draw(facts.amounts),
  gain_any: ({ facts }) => amount(`+${facts.amount}`, "any"),
  produce: ({ facts, draw }) => production(draw(facts.amounts)),
  charge: ({ facts }) => money(`−${facts.cost}`),
  charge_with_metal: ({ facts }) => withMetal(facts),
  fee: ({ facts }) => money(`−${facts.amount}`),
  raise_rating: ({ facts }) => [String(facts.change), RATING],

  draw: ({ facts }) => [`+${facts.count}`, CARD],
  discard: ({ facts }) => [`−${facts.count}`, CARD],
  draw_tagged: ({ facts }) => [`+${facts.count}`, cardWith(tag(facts.tag))],

  raise_temperature: ({ facts }) => times(Number(facts.by) / DEGREES_A_STEP, bare("temperature")),
  raise_oxygen: ({ facts }) => times(facts.by, bare("oxygen")),
  place_ocean: () => tile("ocean"),
  place_greenery: () => tile("greenery"),
  place_city: () => tile("city"),
  place_capital: () => tile("capital"),
  place_special: () => tile("special"),
  place_ocean_city_and_greenery: () => ["ocean", "city", "greenery"].map(tile),
  on_site: ({ facts, draw }) => [draw(facts.what), { words: facts.site, name: "site" }],

  add_here: ({ facts, here }) => amount(`+${facts.amount}`, here),
  spend_here: ({ facts, here }) => amount(`−${facts.amount}`, here),
  spend_any_here: ({ facts, here }) => [
    amount("−X", here),
    ":",
    amount(facts.each === 1 ? "+X" : `+${facts.each}X`, facts.resource),
  ],
  add_to_own_card: ({ facts }) => [amount(`+${facts.amount}`, facts.resource), ONTO, CARD],
  add_to_own_card_with_tag: ({ facts }) => [
    amount(`+${facts.amount}`, facts.resource),
    ONTO,
    cardWith(tag(facts.tag)),
  ],
  add_life: ({ facts }) => [life(facts.amount), ONTO, CARD],
  add_life_with_tag: ({ facts }) => [life(facts.amount), ONTO, cardWith(tag(facts.tag))],
  spend_from_own_card: ({ facts }) => [CARD, ONTO, amount(`−${facts.amount}`, facts.resource)],

  reduce_any: ({ facts }) => production(anyonesAmount(`−${facts.steps}`, facts.resource)),
  remove_any: ({ facts }) => taken(facts.limits),
  take_from_any_card: ({ facts }) => [anyones(CARD), ONTO, taken(facts.limits)],
  no_more_than: ({ facts, draw }) => [draw(facts.what), AT_MOST, String(facts.most)],
};
