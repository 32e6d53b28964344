import { useEffect } from "preact/hooks";
import { privateValue } from "../../../table/session/privateValues";
import type { Session } from "../../../table/session/session";
import { type Card, printed, useMars } from "../model";
import {
  cardsInHand,
  type Hands,
  NO_HANDS,
  needsHistory,
  type Removal,
  unnamedDiscard,
  withCard,
  withHistory,
  withoutCards,
  withRevisions,
} from "./hands";

const NAME = "hands";

function handsOf(session: Session): Hands {
  return privateValue<Hands>(session, NAME)[0] ?? NO_HANDS;
}

function updateHands(session: Session, change: (hands: Hands) => Hands): void {
  privateValue<Hands>(session, NAME)[1](change(handsOf(session)));
}

/** One player's hand, as entered on this phone. */
export function useHand(player: string) {
  const { session, state } = useMars();
  const { writes, table } = session.machine;
  const hands = withRevisions(handsOf(session), table.log);
  const held = cardsInHand(hands, player, state, writes);
  const isResearching = state.phase === "research" && !state.players[player]?.researched;
  return {
    cards: held.flatMap(({ id }): Card | [] => printed.cards.get(id) ?? []),
    /** How many were put in the hand during this generation's research. */
    researchedCount: held.filter(({ research }) => research === state.generation).length,
    unnamedDiscard: unnamedDiscard(hands, held, table.log),
    /** If false, other players may be looking at this phone. */
    isOwn: session.seat.value === player,
    add(id: string) {
      const research = isResearching ? state.generation : undefined;
      const card = { id, player, revision: table.revision, research };
      updateHands(session, (old) => withCard(old, card));
    },
    forget: (ids: string[]) => updateHands(session, (old) => withoutCards(old, ids)),
    addRemoval: (removal: Removal) =>
      updateHands(session, (old) => ({ ...old, removals: [...old.removals, removal] })),
  };
}

export type Hand = ReturnType<typeof useHand>;

/** Returns sold and discarded cards to the hand when their move is undone or removed. */
export function useRemovalUpdates(): void {
  const { session } = useMars();
  const { log, revision, epoch } = session.stored.value;
  const hasCards = handsOf(session).cards.length > 0;
  useEffect(() => {
    if (!hasCards) return;
    updateHands(session, (old) => withRevisions(old, log));
    if (!needsHistory(handsOf(session), log, revision))
      return updateHands(session, (old) => ({ ...old, checked: revision }));
    let isCurrent = true;
    session.get("/tables/{id}/history").then(
      (history) => {
        const inEffect = history.moves.map((move) => move.revision);
        if (isCurrent) updateHands(session, (old) => withHistory(old, inEffect, revision));
      },
      // It is tried again with the next entry or connection.
      () => {},
    );
    return () => {
      isCurrent = false;
    };
  }, [hasCards, revision, epoch, session.connected.value]);
}
