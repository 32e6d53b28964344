import type { Schemas } from "../../../api/types";
import type { Shape } from "./Token";

// What the picture of a phrase is made of. `Signs.tsx` draws these.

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

/** A string is a figure or a stroke, and an array is read as one thing. */
export type Sign =
  | string
  | Sign[]
  | { shape: Shape; of: string; anyones?: boolean }
  | { frame: Frame; signs: Sign[] }
  | { label: "or" | "at_most" | "first" | "next_card" | "rating_icon" }
  | { term: [section: string, id: string, facts?: Phrase["facts"]] }
  | { words: unknown; name?: string };

export interface Drawing {
  facts: Phrase["facts"];
  /** What the card holds. */
  here: string;
  /** The picture of a fact that is a phrase, or a list of them. */
  draw(fact: unknown): Sign;
}

/** By a phrase's code. Where there is none, or it gives nothing, the phrase keeps its words. */
export type Notation = Record<string, (drawing: Drawing) => Sign | undefined>;

const shaped = (shape: Shape) => (of: unknown) => ({ shape, of: String(of) });
export const tag = shaped("tag");
export const tile = shaped("tile");
export const bare = shaped("bare");
export const resource = shaped("resource");
export const framed = (frame: Frame, ...signs: Sign[]): Sign => ({ frame, signs });
export const anyones = (token: { shape: Shape; of: string }): Sign => ({ ...token, anyones: true });

export const CARD = shaped("card")("cards");
export const ARROW = bare("arrow");
export const ONTO = bare("onto");
export const OR: Sign = { label: "or" };
export const AT_MOST: Sign = { label: "at_most" };
export const RATING = framed("rating", { label: "rating_icon" });

export const money = (figure: unknown) => framed("money", String(figure));
export const production = (...signs: Sign[]) => framed("production", ...signs);
export const cardWith = (mark: Sign) => framed("marked", CARD, mark);

/** Megacredits bear their figure, and anything else follows it. */
export function amount(figure: unknown, of: unknown): Sign {
  return of === "megacredits" ? money(figure) : [String(figure), resource(of)];
}

export function anyonesAmount(figure: unknown, of: unknown): Sign {
  if (of === "megacredits") return framed("anyones", money(figure));
  return [String(figure), anyones(resource(of))];
}

export const DEGREES_A_STEP = 2;
const MOST_REPEATED = 3;

/** A few are shown one by one, as on a card. */
export function times(count: unknown, sign: Sign): Sign {
  const few = Number(count) >= 1 && Number(count) <= MOST_REPEATED;
  return few ? Array(Number(count)).fill(sign) : [String(count), sign];
}

/** The phrases that `or` or `slash` has strung together. */
export function alternatives(fact: unknown): Phrase[] {
  const { code, facts } = fact as Phrase;
  if (code !== "or" && code !== "slash") return [fact as Phrase];
  return [...alternatives(facts.first), ...alternatives(facts.second)];
}

export function anyOf(signs: Sign[]): Sign {
  return signs.flatMap((sign, at) => (at ? [OR, sign] : [sign]));
}

export function hasWords(sign: Sign): boolean {
  if (Array.isArray(sign)) return sign.some(hasWords);
  return typeof sign === "object" && ("frame" in sign ? hasWords(sign.signs) : "words" in sign);
}
