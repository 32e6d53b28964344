import { useState } from "preact/hooks";
import { useChosenDeck } from "../decks/savedDecks";
import { enemyOf, type Seat, useGuardians } from "../model";
import { cardsInCombat, stillInHand } from "./shownCards";
import { useShownCards } from "./useShownCards";

export interface Suggestions {
  /** The likeliest group is first. A card is only in the first group that has it. */
  groups: { heading: "known_survivors" | "from_deck" | "shown_so_far"; cards: string[] }[];
  /** Set while the deck is hidden, because the other player may be holding this phone. */
  showDeck?: () => void;
}

/** The cards that this player is likely to play. */
export function useSuggestions(owner: Seat): Suggestions {
  const { session, state } = useGuardians();
  const { byPlayer, survivors } = useShownCards();
  const [deck] = useChosenDeck(owner);
  const [isDeckShown, setDeckShown] = useState(session.seat.value === owner);
  const { combat } = state;
  const shownBy = (seat: Seat) => [
    ...(combat ? cardsInCombat(combat, seat) : []),
    ...byPlayer[seat],
  ];

  const listed = new Set<string>();
  const group = (heading: Suggestions["groups"][number]["heading"], ids: string[]) => {
    const cards = [...new Set(ids)].filter((id) => !listed.has(id));
    for (const id of cards) listed.add(id);
    return { heading, cards };
  };
  const groups = [
    group(
      "known_survivors",
      combat ? stillInHand(combat, owner, survivors[owner][combat.space]) : [],
    ),
    group("from_deck", deck && isDeckShown ? deck.cards.toSorted() : []),
    group("shown_so_far", [...shownBy(owner), ...shownBy(enemyOf(owner))]),
  ];
  return { groups, showDeck: deck && !isDeckShown ? () => setDeckShown(true) : undefined };
}
