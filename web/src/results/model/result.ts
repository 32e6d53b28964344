/** A finished game, as the phone stores it. Its shape is a stored format. */

import type { GameId } from "../../api/types";

/** What a player played as, such as a corporation. `name` is for an unlisted one. */
export interface Side {
  id: string;
  name?: string;
}

export interface PlayerResult {
  name: string;
  /** A play that was imported or typed in may have no score, or a fractional one. */
  total?: number;
  won: boolean;
  side?: Side;
  /** Points by the id of a part of the score, without the total. */
  parts?: Record<string, number>;
}

/** How a game was set up. A value is an id from the `GameUi`, or an imported play's own text. */
export interface GameSetup {
  map?: string;
  /** Empty if there were none, and missing if they are unknown. */
  expansions?: string[];
}

/** What the user can correct. */
export const DETAILS = [
  "began",
  "isDateUnknown",
  "map",
  "expansions",
  "rounds",
  "seconds",
] as const;
export const PLAYER_FIELDS = ["name", "total", "won"] as const;

export type Details = Pick<Result, (typeof DETAILS)[number]>;
export type PlayerDetails = Pick<PlayerResult, (typeof PLAYER_FIELDS)[number]>;

/** The fields that changed. Null clears one, because JSON drops undefined. */
export type Patch<T> = { [Key in keyof T]?: T[Key] | null };

/** The user's changes to a result. They still apply after the game is amended. */
export interface UserEdit {
  at: number;
  isRemoved?: boolean;
  /** Overrides the sides, by player index. */
  sides?: Record<number, Side | null>;
  details?: Patch<Details>;
  /** By player index. Null removes a player, and an index past the last adds one. */
  players?: Record<number, Patch<PlayerDetails> | null>;
}

export interface Result extends GameSetup {
  /** The same on every phone, and for every copy of a table. */
  id: string;
  game: GameId;
  began: number;
  /** `began` then only orders the plays, and is never shown. */
  isDateUnknown?: boolean;
  rounds?: number;
  /** The playing time, without long pauses. */
  seconds?: number;
  /** The imports that had this version. It stays until all of them are taken back. */
  importIds?: string[];
  /** The version that taking those imports back restores. */
  beforeImport?: Result;
  isSeatOrderUnknown?: boolean;
  /** In seat order. Empty if the ending was undone, so that an older copy cannot restore it. */
  players: PlayerResult[];
  /** The time of this version of the result. `entry` is the table's last entry at that time. */
  asOf: number;
  entry?: { revision: number; id: string };
  /** The stored name of the user's edit. */
  say?: UserEdit;
}

function countDetails({ map, rounds, seconds, players }: Result): number {
  return [map, rounds, seconds, players[0]?.parts].filter(Boolean).length;
}

/** Merges two versions of one result. The newest result and the newest edit win. */
export function mergeResults(ours: Result | undefined, theirs: Result): Result {
  if (!ours) return theirs;
  // An entry's time is in whole seconds, so the revision breaks a tie.
  const difference =
    theirs.asOf - ours.asOf ||
    (theirs.entry?.revision ?? 0) - (ours.entry?.revision ?? 0) ||
    // Release 0.2.0 stored the same version without its details.
    countDetails(theirs) - countDetails(ours);
  const say = (theirs.say?.at ?? 0) > (ours.say?.at ?? 0) ? theirs.say : ours.say;
  const [newer, older] = difference > 0 ? [theirs, ours] : [ours, theirs];
  if (!newer.importIds || older.importIds) return { ...newer, say };
  // The phone also has this game without an import, so taking the import back must not delete it.
  return { ...newer, say, beforeImport: mergeResults(newer.beforeImport, older) };
}

/** The current time, but always later than `before`, even if the clock was set back. */
export function timestampAfter(before = 0): number {
  return Math.max(Date.now(), before + 1);
}

export function isCounted({ players, say }: Result): boolean {
  return players.length > 0 && !say?.isRemoved;
}

/** The ids of the parts that any of these scores has, in the score sheet's order. */
export function listParts(players: PlayerResult[]): string[] {
  return [...new Set(players.flatMap(({ parts = {} }) => Object.keys(parts)))];
}
