import {
  AT_MOST,
  anyones,
  bare,
  CARD,
  type PhrasePictures,
  type Picture,
  production,
  RATING,
  resource,
  tag,
  tile,
  times,
} from "../elements";

// Things that are counted, for an amount or a requirement.

/** What `at_least` may count. */
const COUNTED: Record<string, Picture> = {
  cities: tile("city"),
  greeneries: tile("greenery"),
  rating: RATING,
  floaters: resource("floaters"),
  colonies: bare("colony"),
};

export function limits(parameter: string, picture: Picture): PhrasePictures {
  const level = (facts: Record<string, unknown>): Picture =>
    parameter === "oceans" ? String(facts.level) : { term: ["level", parameter, facts] };
  return {
    [`min_${parameter}`]: ({ facts }) => [level(facts), picture],
    [`max_${parameter}`]: ({ facts }) => [AT_MOST, level(facts), picture],
  };
}

export const measures: PhrasePictures = {
  per: ({ facts, draw }) => [draw(facts.what), "/", draw(facts.measure)],
  per_several: ({ facts, draw }) => [draw(facts.what), `/${facts.count}`, draw(facts.measure)],
  if_at_least: ({ facts, draw }) => [`≥${facts.count}`, draw(facts.measure), ":", draw(facts.what)],
  if_at_least_else: ({ facts, draw }) => [
    draw(facts.otherwise),
    { label: "or" },
    [`≥${facts.count}`, draw(facts.measure), ":", draw(facts.what)],
  ],

  own_tags: ({ facts }) => tag(facts.tag),
  own_tags_of: ({ facts, draw }) => draw(facts.tags),
  all_events: () => anyones(tag("event")),
  cities_in_play: () => anyones(tile("city")),
  resources_here: ({ here }) => resource(here),
  held_on_cards: ({ facts }) => [resource(facts.resource), bare("onto"), CARD],

  ...limits("temperature", bare("temperature")),
  ...limits("oxygen", bare("oxygen")),
  ...limits("oceans", tile("ocean")),
  has_tags: ({ facts }) => times(facts.count, tag(facts.tag)),
  has_tags_one: ({ facts }) => tag(facts.tag),
  has_production: ({ facts }) => production(resource(facts.resource)),
  has_greenery: () => tile("greenery"),
  min_cities: ({ facts }) => times(facts.count, anyones(tile("city"))),
  at_least: ({ facts }) => {
    const counted = COUNTED[String(facts.counted)];
    return counted && [String(facts.count), counted];
  },
};
