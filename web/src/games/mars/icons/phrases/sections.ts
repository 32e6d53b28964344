import {
  ARROW,
  alternatives,
  anyOf,
  framed,
  money,
  type Phrase,
  type PhraseContext,
  type PhrasePictures,
  type Picture,
  resource,
  tag,
} from "../elements";

// The sections of a card, and the phrases that join other phrases.

const COSTS = /^(spend|spend_here|spend_from_own_card|charge|charge_with_metal|discard)$/;

function isCost({ code, facts }: Phrase): boolean {
  if (code !== "produce") return COSTS.test(code);
  return (facts.amounts as Phrase[]).every((item) => String(item.facts.change).startsWith("−"));
}

/** Costs go before the arrow, and each option has its own arrow. */
function action(effects: Phrase[], draw: PhraseContext["draw"], costs: Picture[] = []): Picture {
  const [first, ...rest] = effects;
  if (first?.code === "all") return action([...(first.facts.of as Phrase[]), ...rest], draw, costs);
  if (first?.code === "either" && rest.length === 0 && costs.length === 0) {
    return anyOf(alternatives(first.facts.options).map((option) => action([option], draw)));
  }
  if (first?.code && isCost(first) && rest.length > 0) {
    return action(rest, draw, [...costs, draw(first)]);
  }
  return [...costs, ARROW, draw(effects)];
}

/** A cost that steel or titanium can pay. */
export function withMetal({ cost, resource: metal }: Phrase["facts"]): Picture {
  return [money(`−${cost}`), "(", resource(metal), ")"];
}

function isMaximum(requirement: Phrase): boolean {
  return requirement.code.startsWith("max_");
}

const oneOf: PhrasePictures[string] = ({ facts, draw }) =>
  anyOf([facts.first, facts.second].flatMap(alternatives).map(draw));

export const sections: PhrasePictures = {
  line_requires: ({ facts: { what }, draw }) =>
    framed(isMaximum(what as Phrase) ? "limit" : "needs", draw(what)),
  line_first_action: ({ facts, draw }) => [{ label: "first" }, ARROW, draw(facts.what)],
  line_action: ({ facts, draw }) => framed("lasting", draw(facts.what)),
  line_perks: ({ facts, draw }) =>
    framed("list", ...(facts.what as Phrase[]).map((perk) => framed("lasting", draw(perk)))),
  line_next_card: ({ facts, draw }) => [{ label: "next_card" }, draw(facts.what)],
  line_points: ({ facts, draw }) => framed("points", draw(facts.what)),

  action: ({ facts, draw }) => action(facts.effects as Phrase[], draw),
  action_paid: ({ facts, draw }) =>
    action(facts.effects as Phrase[], draw, [money(`−${facts.cost}`)]),
  action_with_metal: ({ facts, draw }) =>
    action(facts.effects as Phrase[], draw, [withMetal(facts)]),

  all: ({ facts, draw }) => draw(facts.of),
  last: ({ facts, draw }) => draw(facts.effect),
  either: ({ facts, draw }) => ["(", draw(facts.options), ")"],
  or: oneOf,
  slash: oneOf,
  tag: ({ facts }) => tag(facts.tag),
  resource: ({ facts }) => resource(facts.resource),
  points: ({ facts }) => ({ term: ["gist", "points", facts] }),
};
