import { framed, type Phrase, type PhrasePictures, type Picture } from "../elements";
import { effects } from "./effects";
import { measures } from "./measures";
import { perks } from "./perks";
import { sections } from "./sections";

/** The pictures of the shared card parts. Expansions add their own. */
export const PHRASE_PICTURES: PhrasePictures = { ...sections, ...effects, ...measures, ...perks };

/** `here` is the resource that the card holds. */
export function pictureOf(fact: unknown, here = "any"): Picture {
  const draw = (inner: unknown) => pictureOf(inner, here);
  if (Array.isArray(fact)) return framed("list", ...fact.map(draw));
  if (typeof fact !== "object") return { words: fact };
  const { code, facts } = fact as Phrase;
  // An icon has no plural.
  return PHRASE_PICTURES[code.replace(/_plural$/, "")]?.({ facts, here, draw }) ?? { words: fact };
}

export function picturesOfCard(lines: Phrase[], holds?: string | null): Picture[] {
  // Immediate effects have no frame, so each can wrap on its own.
  const parts = lines.flatMap((line) => (line.code === "line_on_play" ? line.facts.what : line));
  return parts.map((part) => pictureOf(part, holds ?? undefined));
}
