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
  DEGREES_PER_STEP,
  money,
  ONTO,
  OR,
  type PhrasePictures,
  type Picture,
  production,
  RATING,
  resource,
  tag,
  tile,
  times,
} from "../elements";
import { withMetal } from "./sections";

function removal(limits: unknown): Picture {
  const piles = alternatives(limits).map(({ facts }) => facts);
  return anyOf(piles.map((pile) => anyonesAmount(`−${pile.amount}`, pile.resource)));
}

function microbesOrAnimals(count: unknown): Picture {
  return [`+${count}`, resource("microbes"), OR, resource("animals")];
}

export const effects: PhrasePictures = {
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

  raise_temperature: ({ facts }) => times(Number(facts.by) / DEGREES_PER_STEP, bare("temperature")),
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
  add_to_own_card_any: ({ facts }) => [
    amount(`+${facts.amount}`, "any"),
    ONTO,
    cardWith(resource("any")),
  ],
  add_to_own_card_with_tag: ({ facts }) => [
    amount(`+${facts.amount}`, facts.resource),
    ONTO,
    cardWith(tag(facts.tag)),
  ],
  add_life: ({ facts }) => [microbesOrAnimals(facts.amount), ONTO, CARD],
  add_life_with_tag: ({ facts }) => [
    microbesOrAnimals(facts.amount),
    ONTO,
    cardWith(tag(facts.tag)),
  ],
  spend_from_own_card: ({ facts }) => [CARD, ONTO, amount(`−${facts.amount}`, facts.resource)],

  reduce_any: ({ facts }) => production(anyonesAmount(`−${facts.steps}`, facts.resource)),
  remove_any: ({ facts }) => removal(facts.limits),
  take_from_any_card: ({ facts }) => [anyones(CARD), ONTO, removal(facts.limits)],
  no_more_than: ({ facts, draw }) => [draw(facts.what), AT_MOST, String(facts.most)],
};
