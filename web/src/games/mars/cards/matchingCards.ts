import { search } from "../../../ui/search";
import { term } from "../../../words";
import { type Card, type MarsState, titleOf } from "../model";

/** Even with every expansion, three letters match fewer cards than this. */
export const MAX_SHOWN = 16;
/** Shorter queries match too many cards to list, and more rows would delay the next key. */
const MAX_SHOWN_AT_FIRST = 10;

/** The id has the correct spelling of a misprinted name. Kana match in every language. */
function searchable(card: Card) {
  const { id, name, japanese_name, japanese_reading, number } = card;
  const kana = [japanese_name, japanese_reading ?? japanese_name];
  const translated = [titleOf(card), term("card_name_reading", id)];
  return { card, names: [...new Set([name, id, ...kana, ...translated])], number };
}

type Candidate = ReturnType<typeof searchable>;

/** Played cards come last, so that they rank below equally good matches. */
export function searchCandidates(cards: Card[], { players }: MarsState): Candidate[] {
  const played = new Set(Object.values(players).flatMap((it) => Object.keys(it.cards)));
  return cards
    .map(searchable)
    .sort((a, b) => Number(played.has(a.card.id)) - Number(played.has(b.card.id)));
}

export function bestMatches(candidates: Candidate[], query: string): Candidate[] {
  const limit = query.trim().length < 3 ? MAX_SHOWN_AT_FIRST : MAX_SHOWN;
  return search(candidates, query, (candidate) => candidate).slice(0, limit);
}
