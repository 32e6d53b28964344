import type { Schemas } from "../../../api/types";
import { term } from "../../../words";
import { capitalised } from "../../../words/fill";

type Phrase = Schemas["Phrase"];

/** A fact is a list of phrases, a phrase, a number, or a term from the section of its name. */
export function spoken(fact: unknown, name = ""): string {
  if (Array.isArray(fact)) return fact.map((each) => spoken(each)).join(term("gist", "comma"));
  if (typeof fact !== "object") return term(name, String(fact));
  const { code, facts } = fact as Phrase;
  const words = Object.entries(facts).map(([inner, value]) => [inner, spoken(value, inner)]);
  return term("gist", code, Object.fromEntries(words));
}

/** What a card does, from the phrases that the server made of its declaration. */
export function gistOf(lines: Phrase[]): string {
  return lines.map((line) => capitalised(spoken(line))).join(" ");
}
