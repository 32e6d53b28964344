import {
  ARROW,
  alternatives,
  anyOf,
  type Drawing,
  framed,
  money,
  type Notation,
  type Phrase,
  resource,
  type Sign,
  tag,
} from "../signs";

// The parts of a card's face, and what strings phrases together.

const PRICES = /^(spend|spend_here|spend_from_own_card|charge|charge_with_metal|discard)$/;

function isPrice({ code, facts }: Phrase): boolean {
  if (code !== "produce") return PRICES.test(code);
  return (facts.amounts as Phrase[]).every((each) => String(each.facts.change).startsWith("−"));
}

/** What is paid stands before the arrow, and each option has an arrow of its own. */
function action(effects: Phrase[], draw: Drawing["draw"], paid: Sign[] = []): Sign {
  const [first, ...rest] = effects;
  if (first?.code === "all") return action([...(first.facts.of as Phrase[]), ...rest], draw, paid);
  if (first?.code === "either" && rest.length === 0 && paid.length === 0) {
    return anyOf(alternatives(first.facts.options).map((option) => action([option], draw)));
  }
  if (first?.code && isPrice(first) && rest.length > 0) {
    return action(rest, draw, [...paid, draw(first)]);
  }
  return [...paid, ARROW, draw(effects)];
}

/** A price that a metal may help to pay. */
export function withMetal({ cost, resource: metal }: Phrase["facts"]): Sign {
  return [money(`−${cost}`), "(", resource(metal), ")"];
}

function isMaximum(requirement: Phrase): boolean {
  return requirement.code.startsWith("max_");
}

const oneOf: Notation[string] = ({ facts, draw }) =>
  anyOf([facts.first, facts.second].flatMap(alternatives).map(draw));

export const lines: Notation = {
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
