import type { Move, Offer, State } from "../../api/types";
import { useTable } from "./context";
import type { How } from "./drafts";

/** Hooks and helpers that are typed with one game's state and moves. */
export function typedFor<S extends State, M extends Move>() {
  return {
    useGame() {
      const { session, drafts } = useTable();
      return {
        session,
        drafts,
        state: session.state as S,
        enter: (move: M, how?: How) => drafts.begin(move, how),
      };
    },

    playerOf: (state: S, seat: string) => state.players[seat] as S["players"][string],

    offersOf<T extends M["type"]>(offers: Offer[], ...types: T[]) {
      const found = offers.filter((offer) => types.includes(offer.move.type as T));
      return found as (Offer & { move: Extract<M, { type: T }> })[];
    },
  };
}

/** Every seat in turn order, starting with `first`. */
export function seatsFrom(state: State, first: string): string[] {
  const seats = Object.keys(state.players).sort();
  const at = seats.indexOf(first);
  return [...seats.slice(at), ...seats.slice(0, at)];
}
