import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Offer } from "../api/types";
import { useLoaded } from "../ui/useLoaded";
import { language } from "../words";
import type { Drafts } from "./drafts";
import type { Session } from "./session";

export interface Table {
  session: Session;
  drafts: Drafts;
}

export const TableContext = createContext<Table | null>(null);

export function useTable(): Table {
  return useContext(TableContext) as Table;
}

/** Something that depends on the table's state, fetched again after every entry. */
export function useCurrent<T>(load: (session: Session) => Promise<T>, keys: unknown[] = []) {
  const { session } = useTable();
  const changing = [
    session.epoch,
    session.revision,
    session.past.value,
    session.connected.value,
    language.value,
  ];
  return useLoaded(() => load(session), [...changing, ...keys]);
}

/** The server's verdict on each of a player's own moves, and on playing these cards. */
export function useOffers(player: string, cards: string[] = []): Offer[] {
  const { value } = useCurrent((session) => session.offers(player, cards), [player, cards.join()]);
  return value?.filter((offer) => offer.move.player === player) ?? [];
}
