import {
  alternatives,
  amount,
  anyOf,
  anyones,
  bare,
  CARD,
  cardWith,
  hasText,
  money,
  ONTO,
  type Phrase,
  type PhrasePictures,
  type Picture,
  production,
  RATING,
  resource,
  tag,
  tile,
} from "../elements";

// Lasting effects, drawn as "event : result".

/** Only a token or a list of tags can get the ring. Any other event is shown as text. */
function byAnyone(event: Phrase, picture: Picture): Picture | undefined {
  if (typeof picture === "object" && "shape" in picture) return anyones(picture);
  if (event.code !== "on_tag") return undefined;
  return anyOf(alternatives(event.facts.tags).map((item) => anyones(tag(item.facts.tag))));
}

export const perks: PhrasePictures = {
  when_you: ({ facts, draw }) => {
    const event = draw(facts.occasion);
    // Without the word "when", an event in text would read as an instruction.
    return hasText(event) ? undefined : [event, ":", draw(facts.effects)];
  },
  when_anyone: ({ facts, draw }) => {
    const event = byAnyone(facts.occasion as Phrase, draw(facts.occasion));
    return event && [event, ":", draw(facts.effects)];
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
    anyOf(alternatives(facts.tags).map((item) => cardWith(tag(item.facts.tag)))),
    ":",
    [resource(facts.resource), "=", money(facts.worth)],
  ],
  pay_with_resources_here: ({ facts }) => [
    cardWith(tag(facts.tag)),
    ":",
    [resource(facts.resource), "=", money(facts.worth)],
  ],
};
