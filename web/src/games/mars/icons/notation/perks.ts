import {
  alternatives,
  amount,
  anyOf,
  anyones,
  bare,
  CARD,
  cardWith,
  hasWords,
  money,
  type Notation,
  ONTO,
  type Phrase,
  production,
  RATING,
  resource,
  type Sign,
  tag,
  tile,
} from "../signs";

// What lasts: before the colon is the occasion, and after it what follows.

/** Only a token, or a choice of tags, can wear the ring. Any other occasion keeps its words. */
function byAnyone(occasion: Phrase, sign: Sign): Sign | undefined {
  if (typeof sign === "object" && "shape" in sign) return anyones(sign);
  if (occasion.code !== "on_tag") return undefined;
  return anyOf(alternatives(occasion.facts.tags).map((each) => anyones(tag(each.facts.tag))));
}

export const perks: Notation = {
  when_you: ({ facts, draw }) => {
    const occasion = draw(facts.occasion);
    // Without its "when", an occasion in words would read as an order.
    return hasWords(occasion) ? undefined : [occasion, ":", draw(facts.effects)];
  },
  when_anyone: ({ facts, draw }) => {
    const occasion = byAnyone(facts.occasion as Phrase, draw(facts.occasion));
    return occasion && [occasion, ":", draw(facts.effects)];
  },
  on_tag: ({ facts, draw }) => draw(facts.tags),
  on_event: () => tag("event"),
  on_event_with_tag: ({ facts }) => [tag(facts.tag), tag("event")],
  on_tile: ({ facts }) => tile(facts.tile),
  on_raise: ({ facts }) => (facts.parameter === "oceans" ? tile("ocean") : bare(facts.parameter)),
  on_rating: () => RATING,
  on_card_costing: ({ facts }) => [CARD, money(`≥${facts.at_least}`)],
  on_production_step: () => production(amount("+1", "any")),
  on_adding: ({ facts }) => [resource(facts.resource), ONTO, CARD],

  discount: ({ facts }) => [CARD, ":", money(`−${facts.amount}`)],
  discount_per_tag: ({ facts }) => [cardWith(tag(facts.tag)), ":", money(`−${facts.amount}`)],
  metal_worth_more: ({ facts }) => [resource(facts.resource), "=", money("+1")],
  pay_with_heat: () => [resource("heat"), "=", money(1)],
  pay_for_tagged: ({ facts }) => [
    anyOf(alternatives(facts.tags).map((each) => cardWith(tag(each.facts.tag)))),
    ":",
    [resource(facts.resource), "=", money(facts.worth)],
  ],
  pay_with_resources_here: ({ facts }) => [
    cardWith(tag(facts.tag)),
    ":",
    [resource(facts.resource), "=", money(facts.worth)],
  ],
};
