import { anyones, bare, type PhrasePictures, tag, times } from "../../icons/elements";

const DELEGATE = bare("delegate");
const INFLUENCE = bare("influence");

export const pictures: PhrasePictures = {
  backed_by: ({ facts }) => [DELEGATE, { term: ["party", String(facts.party)] }],
  is_chairman: () => bare("chairman"),
  send_delegates: ({ facts }) => times(facts.count, DELEGATE),
  send_delegates_one: () => DELEGATE,
  extra_influence: () => ["+1", INFLUENCE],
  everyones_tags: ({ facts }) => anyones(tag(facts.tag)),
  and_per: ({ facts, draw }) => ["(", draw(facts.first), "+", draw(facts.second), ")"],
};
