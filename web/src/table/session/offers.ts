import { orCached } from "../../api/replyCache";
import type { Move, Offer } from "../../api/types";
import { useTable, useTableData } from "./context";
import type { Session } from "./session";

interface OfferFilter {
  /** Also judge playing these cards. */
  cards?: string[];
  /** Only moves of these types. Each move costs the server as much as a check. */
  types?: Move["type"][];
}

/** Requests for all of a player's offers that have only just begun, by cache key. */
const newRequests = new Map<string, Promise<Offer[]>>();

/** The verdict on each move that a player might make now. */
export async function loadOffers(session: Session, player: string, filter: OfferFilter = {}) {
  const { cards = [], types = [] } = filter;
  const before = session.past.value?.entry.revision;
  const request = async () =>
    (await session.get("/tables/{id}/options", { player, cards, types, before })).offers;
  if (cards.length > 0 || before) return request();

  const key = `offers.${session.id}.${player}`;
  const isWanted = ({ move }: Offer) => types.length === 0 || types.includes(move.type);
  // Offline, the cached offers of each type at least list the player's moves.
  const merge = (fresh: Offer[], cached: Offer[] = []) => [
    ...fresh,
    ...cached.filter((offer) => !isWanted(offer)),
  ];
  // One render may need all the offers and then some of them. One request answers both.
  const offers = newRequests.get(key) ?? orCached(key, request(), merge);
  if (types.length === 0) {
    newRequests.set(key, offers);
    queueMicrotask(() => newRequests.delete(key));
  }
  return (await offers).filter(isWanted);
}

/** Reloads after every entry or, to spare a server, only when `trigger` changes. */
export function useOffers(player: string, filter: OfferFilter = {}, trigger?: string): Offer[] {
  const { judgesLocally } = useTable().session;
  const keys = [player, JSON.stringify(filter), judgesLocally];
  const { value } = useTableData(
    (session) => loadOffers(session, player, filter),
    keys,
    judgesLocally ? undefined : trigger,
  );
  return value?.filter((offer) => offer.move.player === player) ?? [];
}
