import { framed, type Notation, type Phrase, type Sign } from "../signs";
import { effects } from "./effects";
import { lines } from "./lines";
import { measures } from "./measures";
import { perks } from "./perks";

/** The pictures of the parts that every box shares. A box adds its own. */
export const NOTATION: Notation = { ...lines, ...effects, ...measures, ...perks };

/** `here` is the resource that the card holds. */
export function pictureOf(fact: unknown, here = "any"): Sign {
  const draw = (inner: unknown) => pictureOf(inner, here);
  if (Array.isArray(fact)) return framed("list", ...fact.map(draw));
  if (typeof fact !== "object") return { words: fact };
  const { code, facts } = fact as Phrase;
  // An icon has no plural.
  return NOTATION[code.replace(/_plural$/, "")]?.({ facts, here, draw }) ?? { words: fact };
}
