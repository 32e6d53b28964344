import { limitAt } from "../../../table/model/limits";
import { cardsOnPhone } from "../cards/typedCards";
import { cardOf, printed, type Seat, useGuardians } from "../model";
import { DeckRow } from "./DeckRow";
import { type Deck, savedDecks, useChosenDeck } from "./savedDecks";

/** A row for each saved deck. The table is told only its Guardian, Strongholds and size. */
export function SetUpWithDeck({ player, onDone }: { player: Seat; onDone?: () => void }) {
  const { state, writer, enter } = useGuardians();
  const [, chooseDeck] = useChosenDeck(player);

  /** A card that was typed on this phone must first be in the table's box. */
  const addToBox = async (id?: string) => {
    if (!id || cardOf(id, state) || id in printed.stronghold_sets) return id;
    const value = cardsOnPhone()[id];
    const isAdded = value && (await writer.adjust([{ op: "set", key: `box.cards.${id}`, value }]));
    return isAdded ? id : undefined;
  };
  const setUp = async (deck: Deck) => {
    const { least, most } = limitAt("set_up.deck");
    const size = deck.size >= least && deck.size <= most ? deck.size : undefined;
    const guardian = await addToBox(deck.guardian);
    const stronghold = await addToBox(deck.stronghold);
    if (!(await enter({ type: "set_up", player, guardian, stronghold, deck: size }))) return;
    chooseDeck(deck);
    onDone?.();
  };
  return savedDecks.value.map((deck) => (
    <DeckRow key={`${player} ${deck.id}`} deck={deck} onClick={() => setUp(deck)} />
  ));
}
