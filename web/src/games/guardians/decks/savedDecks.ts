/** The player's decks. They are stored only on this phone, and in its backup. */

import { signal } from "@preact/signals";
import { readAllStored, removeStored, storeOrThrow } from "../../../storage";
import { useFormState } from "../../../ui/forms/useFormState";
import type { Seat } from "../model";
import type { DeckContents } from "./deckContents";

/** Each deck has its own key, so that restoring a backup adds the missing decks. */
const KEY_PREFIX = "guardians.deck.";

export interface Deck extends DeckContents {
  id: string;
  name: string;
  /** The text as it was typed or opened. */
  list: string;
}

function readDecks(): Deck[] {
  return readAllStored()
    .filter(([key]) => key.startsWith(KEY_PREFIX))
    .map(([, deck]) => deck as Deck)
    .sort((a, b) => a.name.localeCompare(b.name));
}

export const savedDecks = signal(readDecks());
addEventListener("storage", ({ key }) => {
  if (key?.includes(KEY_PREFIX)) savedDecks.value = readDecks();
});

export function saveDeck(deck: Deck): void {
  storeOrThrow(KEY_PREFIX + deck.id, deck);
}

export function deleteDeck({ id }: Deck): void {
  removeStored(KEY_PREFIX + id);
}

/** The deck that this player uses at the open table. */
export function useChosenDeck(player?: Seat): [Deck | undefined, (deck?: Deck) => void] {
  const [id, setId] = useFormState(`chosen_deck.${player}`, "");
  return [savedDecks.value.find((deck) => deck.id === id), (deck) => setId(deck?.id ?? "")];
}
