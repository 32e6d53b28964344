/** What the phone keeps of a finished game. Its shape is a stored format. */

import type { GameId, Score } from "../../api/types";

/** A corporation, Guardian, researcher or kaiju. `name` serves for one that no catalogue lists. */
export interface Side {
  id: string;
  name?: string;
}

export interface Finisher {
  name: string;
  total: number;
  won: boolean;
  side?: Side;
}

/** What this phone's owner has said of a result. No later ending overrules it. */
export interface Say {
  at: number;
  isRemoved?: boolean;
  /** By seat, in place of the table's own. */
  sides?: Record<number, Side | null>;
}

export interface Result {
  /** The same on every phone, and for every copy of a table. */
  id: string;
  game: GameId;
  began: number;
  /** In seat order. Empty once the ending is undone, so that no older copy brings it back. */
  players: Finisher[];
  /** When the game came to stand so and, at a table, the entry by which it did. */
  asOf: number;
  entry?: { revision: number; id: string };
  say?: Say;
}

export function finishers(
  names: string[],
  { scores, winners }: Pick<Score, "scores" | "winners">,
  sides: (Side | null | undefined)[],
): Finisher[] {
  return names.map((name, at) => ({
    name,
    total: scores[`p${at + 1}`]?.total ?? 0,
    won: winners.includes(`p${at + 1}`),
    side: sides[at] ?? undefined,
  }));
}

/** Two accounts of one game as one. The later ending stands, and so does the later say. */
export function merged(ours: Result | undefined, theirs: Result): Result {
  if (!ours) return theirs;
  // An entry's time is in whole seconds.
  const lead =
    theirs.asOf - ours.asOf || (theirs.entry?.revision ?? 0) - (ours.entry?.revision ?? 0);
  const say = (theirs.say?.at ?? 0) > (ours.say?.at ?? 0) ? theirs.say : ours.say;
  return { ...(lead > 0 ? theirs : ours), say };
}

/** Later than `before`, even if the clock has been put back since. */
export function after(before = 0): number {
  return Math.max(Date.now(), before + 1);
}

export function counts({ players, say }: Result): boolean {
  return players.length > 0 && !say?.isRemoved;
}

export function playersOf({ players, say }: Result): Finisher[] {
  return players.map((player, at) => {
    const named = say?.sides?.[at];
    return named === undefined ? player : { ...player, side: named ?? undefined };
  });
}
