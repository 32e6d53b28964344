import type { Schemas } from "../../../api/types";
import type { Cards } from "../model";

export type DeckFindings = Schemas["GuardiansDeckFindings"];

/** `guardian` and `stronghold` are missing unless the list names exactly one. */
export interface DeckContents {
  size: number;
  cards: string[];
  guardian?: string;
  stronghold?: string;
}

export function strongholdSetOf(card: string): string {
  return card.replace(/_(left|center|right)$/, "");
}

export function contentsOf({ size, lines }: DeckFindings, known: Cards): DeckContents {
  const cards = [...new Set(lines.flatMap((line) => (line.count > 0 ? line.cards : [])))];
  const ofKind = (kind: string) => cards.filter((id) => known[id]?.kind === kind);
  const onlyOne = (ids: string[]) => (new Set(ids).size === 1 ? ids[0] : undefined);
  return {
    size,
    cards,
    guardian: onlyOne(ofKind("guardian")),
    stronghold: onlyOne(ofKind("stronghold").map(strongholdSetOf)),
  };
}
