import type { Schemas } from "../../../api/types";
import type { Shape } from "./Token";

// The elements of a phrase's picture. `Pictures.tsx` renders them.

export type Phrase = Schemas["Phrase"];

type Frame =
  | "list"
  | "production"
  | "needs"
  | "limit"
  | "lasting"
  | "points"
  | "money"
  | "rating"
  | "anyones"
  | "marked";

/** A string is a number or punctuation. An array is a group. */
export type Picture =
  | string
  | Picture[]
  | { shape: Shape; of: string; anyones?: boolean }
  | { frame: Frame; pictures: Picture[] }
  | { label: "or" | "at_most" | "first" | "next_card" | "rating_icon" }
  | { term: [section: string, id: string, facts?: Phrase["facts"]] }
  | { words: unknown; name?: string };

export interface PhraseContext {
  facts: Phrase["facts"];
  /** The resource that the card holds. */
  here: string;
  /** The picture of a fact that is a phrase, or a list of them. */
  draw(fact: unknown): Picture;
}

/** By phrase code. A phrase with no entry, or whose entry returns nothing, is shown as text. */
export type PhrasePictures = Record<string, (context: PhraseContext) => Picture | undefined>;

const tokenOf = (shape: Shape) => (of: unknown) => ({ shape, of: String(of) });
export const tag = tokenOf("tag");
export const tile = tokenOf("tile");
export const bare = tokenOf("bare");
export const resource = tokenOf("resource");
export const framed = (frame: Frame, ...pictures: Picture[]): Picture => ({ frame, pictures });
export const anyones = (token: { shape: Shape; of: string }): Picture => ({
  ...token,
  anyones: true,
});

export const CARD = tokenOf("card")("cards");
export const ARROW = bare("arrow");
export const ONTO = bare("onto");
export const OR: Picture = { label: "or" };
export const AT_MOST: Picture = { label: "at_most" };
export const RATING = framed("rating", { label: "rating_icon" });

export const money = (figure: unknown) => framed("money", String(figure));
export const production = (...pictures: Picture[]) => framed("production", ...pictures);
export const cardWith = (mark: Picture) => framed("marked", CARD, mark);

/** A number of M€ is drawn inside its icon. Any other number comes before the icon. */
export function amount(figure: unknown, of: unknown): Picture {
  return of === "megacredits" ? money(figure) : [String(figure), resource(of)];
}

export function anyonesAmount(figure: unknown, of: unknown): Picture {
  if (of === "megacredits") return framed("anyones", money(figure));
  return [String(figure), anyones(resource(of))];
}

export const DEGREES_PER_STEP = 2;
const MAX_REPEATS = 3;

/** A small count repeats the icon, as on a printed card. */
export function times(count: unknown, picture: Picture): Picture {
  const repeats = Number(count) >= 1 && Number(count) <= MAX_REPEATS;
  return repeats ? Array(Number(count)).fill(picture) : [String(count), picture];
}

/** The phrases that `or` or `slash` joins. */
export function alternatives(fact: unknown): Phrase[] {
  const { code, facts } = fact as Phrase;
  if (code !== "or" && code !== "slash") return [fact as Phrase];
  return [...alternatives(facts.first), ...alternatives(facts.second)];
}

export function anyOf(pictures: Picture[]): Picture {
  return pictures.flatMap((picture, index) => (index ? [OR, picture] : [picture]));
}

function textsIn(picture: Picture): { name?: string }[] {
  if (Array.isArray(picture)) return picture.flatMap(textsIn);
  if (typeof picture !== "object") return [];
  if ("frame" in picture) return textsIn(picture.pictures);
  return "words" in picture ? [picture] : [];
}

export function hasText(picture: Picture): boolean {
  return textsIn(picture).length > 0;
}

/** Whether a whole phrase is shown as text. A named term, such as a tile's site, is only a label. */
export function hasPhraseText(picture: Picture): boolean {
  return textsIn(picture).some(({ name }) => !name);
}
