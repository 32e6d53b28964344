/** What the phone keeps of a finished game. Its shape is a stored format. */

import type { GameId, Score } from "../../api/types";

/** A corporation, Guardian, researcher or kaiju. `name` serves for one that no catalogue lists. */
export interface Side {
  id: string;
  name?: string;
}

export interface PlayerResult {
  name: string;
  total: number;
  won: boolean;
  side?: Side;
}

/** What this phone's owner has said of a result. No later ending overrules it. */
export interface UserEdit {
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
  players: PlayerResult[];
  /** When the game came to stand so and, at a table, the entry by which it did. */
  asOf: number;
  entry?: { revision: number; id: string };
  say?: UserEdit;
}

export function toPlayerResults(
  names: string[],
  { scores, winners }: Pick<Score, "scores" | "winners">,
  sides: (Side | null | undefined)[],
): PlayerResult[] {
  return names.map((name, index) => ({
    name,
    total: scores[`p${index + 1}`]?.total ?? 0,
    won: winners.includes(`p${index + 1}`),
    side: sides[index] ?? undefined,
  }));
}

/** Two accounts of one game as one. The later ending stands, and so does the later say. */
export function mergeResults(ours: Result | undefined, theirs: Result): Result {
  if (!ours) return theirs;
  // An entry's time is in whole seconds.
  const difference =
    theirs.asOf - ours.asOf || (theirs.entry?.revision ?? 0) - (ours.entry?.revision ?? 0);
  const say = (theirs.say?.at ?? 0) > (ours.say?.at ?? 0) ? theirs.say : ours.say;
  return { ...(difference > 0 ? theirs : ours), say };
}

/** Later than `before`, even if the clock has been put back since. */
export function timestampAfter(before = 0): number {
  return Math.max(Date.now(), before + 1);
}

export function isCounted({ players, say }: Result): boolean {
  return players.length > 0 && !say?.isRemoved;
}

export function playersOf({ players, say }: Result): PlayerResult[] {
  return players.map((player, index) => {
    const edited = say?.sides?.[index];
    return edited === undefined ? player : { ...player, side: edited ?? undefined };
  });
}
