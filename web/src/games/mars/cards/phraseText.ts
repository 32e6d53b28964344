import type { Schemas } from "../../../api/types";
import { term } from "../../../words";
import { capitalised } from "../../../words/fill";

type Phrase = Schemas["Phrase"];

/** A fact is a list of phrases, a phrase, a number, or a term id in the section `name`. */
export function formatPhrase(fact: unknown, name = ""): string {
  if (Array.isArray(fact))
    return fact.map((item) => formatPhrase(item)).join(term("gist", "comma"));
  if (typeof fact !== "object") return term(name, String(fact));
  const { code, facts } = fact as Phrase;
  const texts = Object.entries(facts).map(([factName, value]) => [
    factName,
    formatPhrase(value, factName),
  ]);
  return term("gist", code, Object.fromEntries(texts));
}

export function formatLines(lines: Phrase[]): string {
  return lines.map((line) => capitalised(formatPhrase(line))).join(" ");
}
