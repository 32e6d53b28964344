import { answer } from "../../api/client";
import { orKept } from "../../api/kept";
import type { Move, Offer } from "../../api/types";
import { useCurrent, useTable } from "./context";
import type { Session } from "./session";

interface Wanted {
  /** Also judge the playing of these. */
  cards?: string[];
  /** Only moves of these types. Each move costs the server as much as a check. */
  types?: Move["type"][];
}

/** The server's verdict on each of a player's own moves. */
export async function loadOffers(session: Session, player: string, wanted: Wanted = {}) {
  const { cards = [], types = [] } = wanted;
  const before = session.past.value?.at.revision;
  const params = { ...session.params, query: { player, cards, types, before } };
  const asking = answer(session.api.GET("/tables/{id}/options", { params }));
  if (cards.length > 0 || before) return (await asking).offers;

  // Without a connection, the last offers of each type at least list the player's moves.
  const isWanted = ({ move }: Offer) => types.length === 0 || types.includes(move.type);
  const offers = await orKept(
    `offers.${session.id}.${player}`,
    asking.then((reply) => reply.offers),
    (fresh, kept = []) => [...fresh, ...kept.filter((offer) => !isWanted(offer))],
  );
  return offers.filter(isWanted);
}

/** Asked for after every entry, or, to spare a server, only when `moment` changes. */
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
