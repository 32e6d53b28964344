/** What a reader finds in a file. */

import type { GameId } from "../../../api/types";
import type { NameMerges } from "../../model/nameMerges";
import type { Result } from "../../model/result";

/** More than any of our games seats. A larger group is several games that were read as one. */
const MAX_PLAYERS = 8;

/** Each has a message `reason_<name>`. */
export type Reason =
  | "already_here"
  | "bad_date"
  | "bad_score"
  | "bad_winner"
  | "did_not_play"
  | "games_unclear"
  | "ignored"
  | "no_players"
  | "no_result"
  | "not_a_game"
  | "other_game"
  | "removed"
  | "repeated"
  | "solo_unclear"
  | "summary"
  | "too_many_players";

export interface FoundPlay {
  /** The rows of a spreadsheet, or the play's number in any other file. They count from 1. */
  places: number[];
  result: Result;
}

export interface LeftOut {
  places: number[];
  reason: Reason;
  /** The text that could not be used. */
  value?: string;
}

export interface Reading {
  plays: FoundPlay[];
  leftOut: LeftOut[];
  /** Titles that may be one of our games. The user is asked about them. */
  unknownTitles: string[];
  /** Only a shared file has these. */
  merges?: NameMerges;
}

/** The user's answers to `unknownTitles`. */
export type TitleAnswers = ReadonlyMap<string, GameId | undefined>;

/** Thrown while one play is read, to leave it out. */
export class Unusable extends Error {
  constructor(
    readonly reason: Reason,
    readonly value?: string,
  ) {
    super(reason);
  }
}

export function emptyReading(): Reading {
  return { plays: [], leftOut: [], unknownTitles: [] };
}

/** Adds the play that `read` returns, or the reason why it cannot be used. */
export function addPlay(reading: Reading, places: number[], read: () => Result): void {
  try {
    const result = read();
    const { players } = result;
    if (players.length === 0) throw new Unusable("no_players");
    if (players.length > MAX_PLAYERS) throw new Unusable("too_many_players");
    reading.plays.push({ places, result });
  } catch (error) {
    if (!(error instanceof Unusable)) throw error;
    reading.leftOut.push({ places, reason: error.reason, value: error.value });
  }
}
