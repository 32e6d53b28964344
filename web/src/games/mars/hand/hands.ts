/** The hands that players entered on this phone. A played card stays listed, so undo returns it. */

import type { Entry } from "../../../api/types";
import { movesInEffect } from "../../../table/model/movesInEffect";
import { isConfirmed, type Write } from "../../../table/outbox/writes";
import { type MarsState, printed } from "../model";

interface HeldCard {
  id: string;
  player: string;
  /** The table's revision when the card was put in the hand. */
  revision: number;
  /** The generation, if the card was added during research, before its player had bought cards. */
  research?: number;
}

/** Cards that one move sold or discarded. The table knows only their number. */
export interface Removal {
  cards: string[];
  /** The id of the move's write and entry. */
  id: string;
  /** Set once the move is stored. */
  revision?: number;
  isUndone?: boolean;
}

/** Phones save this, so it is a stored format. */
export interface Hands {
  cards: HeldCard[];
  removals: Removal[];
  /** The table's revision when `isUndone` was last updated. */
  checked: number;
}

export const NO_HANDS: Hands = { cards: [], removals: [], checked: 0 };

export function withCard(hands: Hands, card: HeldCard): Hands {
  const rest = withoutCards(hands, [card.id]);
  return { ...rest, cards: [...rest.cards, card] };
}

/** Forgets the cards, as if they had never been entered. */
export function withoutCards(hands: Hands, ids: string[]): Hands {
  const isKept = (id: string) => !ids.includes(id);
  return {
    ...hands,
    cards: hands.cards.filter(({ id }) => isKept(id)),
    removals: hands.removals.map((it) => ({ ...it, cards: it.cards.filter(isKept) })),
  };
}

function isInEffect({ id, revision, isUndone }: Removal, writes: Write[]): boolean {
  if (revision === undefined) return writes.some((it) => it.id === id && isConfirmed(it));
  return !isUndone && !writes.some((it) => it.kind === "undo" && it.target === revision);
}

/** Offline, the state may not show a card that has been played. */
function cardPlayedBy(write: Write): string[] {
  return write.kind === "move" && write.move.type === "play_card" ? [write.move.card] : [];
}

/** The player's entered cards that are not played, sold or discarded. */
export function cardsInHand(hands: Hands, player: string, state: MarsState, writes: Write[]) {
  const gone = new Set([
    ...Object.values(state.players).flatMap(({ cards, robots }) =>
      Object.keys({ ...cards, ...robots }),
    ),
    ...writes.filter(isConfirmed).flatMap(cardPlayedBy),
    ...hands.removals.flatMap((removal) => (isInEffect(removal, writes) ? removal.cards : [])),
  ]);
  return hands.cards.filter((card) => card.player === player && !gone.has(card.id));
}

/** Gives each removal the revision of its entry, if that is in `log`. */
export function withRevisions(hands: Hands, log: Entry[]): Hands {
  const removals = hands.removals.map((removal) => ({
    ...removal,
    revision: removal.revision ?? log.find(({ id }) => id === removal.id)?.revision,
  }));
  return { ...hands, removals };
}

/** Whether a removal may have been undone or redone since the last check. `log` has no gap. */
export function needsHistory({ removals, checked }: Hands, log: Entry[], revision: number) {
  const unseen = log.filter((entry) => entry.revision > checked);
  const hasOnlyMoves =
    unseen.length === revision - checked && unseen.every(({ kind }) => kind === "move");
  return !hasOnlyMoves && removals.some((removal) => removal.revision);
}

/** `inEffect` has the revisions of the moves that count at the revision `checked`. */
export function withHistory(hands: Hands, inEffect: number[], checked: number): Hands {
  const removals = hands.removals.map((removal) => {
    const { revision = Number.POSITIVE_INFINITY } = removal;
    return revision > checked ? removal : { ...removal, isUndone: !inEffect.includes(revision) };
  });
  return { ...hands, removals, checked };
}

/** How many cards the entry took from the player's hand without putting them on the table. */
function countDiscarded({ changes }: Entry, player: string): number {
  let [lost, played] = [0, 0];
  for (const { key, before, after } of changes) {
    const [, seat, field, id = "", deeper] = key.split(".");
    if (seat !== player || deeper) continue;
    if (field === "hand") lost += Math.max(Number(before) - Number(after), 0);
    const kind = printed.cards.get(id)?.kind ?? (after as { face?: { kind: string } })?.face?.kind;
    const isProject = printed.project_kinds.some((project) => project === kind);
    // A card that is played from Self-replicating Robots had left the hand before.
    if (isProject && (field === "cards" || field === "robots"))
      played += Number(before === null) - Number(after === null);
  }
  return lost - Math.max(played, 0);
}

/** The latest sale or discard in `log` whose cards the player has not named, and candidates. */
export function unnamedDiscard(hands: Hands, held: HeldCard[], log: Entry[]) {
  const removed = log.flatMap(({ amended }) => amended.filter(({ op }) => op !== "insert"));
  for (const entry of movesInEffect(log).reverse()) {
    const { id, revision } = entry;
    if (hands.removals.some((it) => it.id === id)) continue;
    if (removed.some(({ target }) => target === revision)) continue;
    const cards = held.filter((card) => card.revision < revision);
    const count = cards[0] ? countDiscarded(entry, cards[0].player) : 0;
    if (count > 0) return { id, revision, count, cards: cards.map((card) => card.id) };
  }
}
