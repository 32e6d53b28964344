import type { Move, Offer, State } from "../../api/types";
import { useTable } from "./context";
import type { MoveOptions } from "./writer";

/** Hooks and helpers that are typed with one game's state and moves. */
export function gameHelpers<S extends State, M extends Move>() {
  return {
    useGame() {
      const { session, writer } = useTable();
      return {
        session,
        writer,
        state: session.state as S,
        enter: (move: M, options?: MoveOptions) => writer.enter(move, options),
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
  const index = seats.indexOf(first);
  return [...seats.slice(index), ...seats.slice(0, index)];
}
