import { answer } from "../../api/client";
import { orKept } from "../../api/kept";
import type { Move, Offer } from "../../api/types";
import { useCurrent, useTable } from "./context";
import type { Session } from "./session";

interface Wanted {
  /** Also judge playing these cards. */
  cards?: string[];
  /** Only moves of these types. Each move costs the server as much as a check. */
  types?: Move["type"][];
}

/** The verdict on each move that a player might make now. */
export async function loadOffers(session: Session, player: string, wanted: Wanted = {}) {
  const { cards = [], types = [] } = wanted;
  const before = session.past.value?.at.revision;
  const params = { ...session.params, query: { player, cards, types, before } };
  const asking = answer(session.api.GET("/tables/{id}/options", { params }));
  if (cards.length > 0 || before) return (await asking).offers;

  // Offline, the cached offers of each type at least list the player's moves.
  const isWanted = ({ move }: Offer) => types.length === 0 || types.includes(move.type);
  const offers = await orKept(
    `offers.${session.id}.${player}`,
    asking.then((reply) => reply.offers),
    (fresh, kept = []) => [...fresh, ...kept.filter((offer) => !isWanted(offer))],
  );
  return offers.filter(isWanted);
}

/** Reloads after every entry or, to spare a server, only when `trigger` changes. */
export function useOffers(player: string, wanted: Wanted = {}, moment?: string): Offer[] {
  const { judgesItself } = useTable().session;
  const keys = [player, JSON.stringify(wanted), judgesItself];
  const { value } = useCurrent(
    (session) => loadOffers(session, player, wanted),
    keys,
    judgesItself ? undefined : moment,
  );
  return value?.filter((offer) => offer.move.player === player) ?? [];
}
