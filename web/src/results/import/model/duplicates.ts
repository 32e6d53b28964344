/** Finds the plays of a file that this phone already has. */

import { hasPoints } from "../../../games/manifests";
import { groupBy } from "../../../lists";
import { applyCorrections } from "../../model/corrections";
import { type NameMerges, nameKey, resolveName } from "../../model/nameMerges";
import { isCounted, mergeResults, type PlayerResult, type Result } from "../../model/result";
import { dayNumber } from "./dates";
import { compact } from "./otherNames";
import type { FoundPlay, LeftOut } from "./reading";

export interface Comparison {
  added: FoundPlay[];
  /** Newer versions of stored results. Only a shared file has these. */
  corrected: FoundPlay[];
  /** Plays that look like a stored result with another id. The user may still add them. */
  similar: (FoundPlay & { stored: Result })[];
  leftOut: LeftOut[];
  /** The ids of the stored results that the file also has, unchanged. */
  knownIds: string[];
}

function hasScores({ players }: Result): boolean {
  return players.every(({ total }) => total !== undefined);
}

function scoresKey({ game, players }: Result): string {
  return `${game} ${players.map(({ total }) => total).sort()}`;
}

function dayKey({ game, began, isDateUnknown }: Result): string {
  return `${game} ${isDateUnknown ? "" : dayNumber(began)}`;
}

function isSameName(a: string, b: string): boolean {
  return nameKey(a) === nameKey(b);
}

/** "Ada" is like "Ada L." and "Adá". */
function isSimilarName(a: string, b: string): boolean {
  const [one, other] = [compact(a), compact(b)];
  return isSameName(a, b) || (!!one && !!other && (one.startsWith(other) || other.startsWith(one)));
}

/** The fraction of players whose name and score (or else win) match a player of the other play. */
function matchingFraction(a: Result, b: Result, isMatch: typeof isSameName): number {
  const agree = (one: PlayerResult, other: PlayerResult) =>
    one.total === undefined || other.total === undefined
      ? one.won === other.won
      : one.total === other.total;
  const matched = a.players.filter((one) =>
    b.players.some((other) => agree(one, other) && isMatch(one.name, other.name)),
  );
  return a.players.length === b.players.length ? matched.length / a.players.length : 0;
}

/** A game may end after midnight, or be logged in another time zone or with no date. */
function mayBeSameDay(a: Result, b: Result): boolean {
  if (a.isDateUnknown || b.isDateUnknown) return true;
  return Math.abs(dayNumber(a.began) - dayNumber(b.began)) <= 1;
}

function isFromTable({ id, game }: Result): boolean {
  return id.startsWith(`${game} `);
}

type Matcher = [keyOf: (result: Result) => string, isSame: (a: Result, b: Result) => boolean];

/** The strictest is first, so that each stored result is paired with its closest play. */
const MATCHERS: Matcher[] = [
  [
    (result) => `${dayKey(result)} ${scoresKey(result)}`,
    (a, b) => hasScores(a) && matchingFraction(a, b, isSameName) === 1,
  ],
  [
    scoresKey,
    (a, b) => hasScores(a) && mayBeSameDay(a, b) && matchingFraction(a, b, isSimilarName) >= 0.5,
  ],
  // The names may be nicknames, or in another script.
  [
    scoresKey,
    (a, b) => hasScores(a) && !a.isDateUnknown && dayKey(a) === dayKey(b) && a.players.length > 1,
  ],
  // Without scores, a rematch looks just like the first game. Two tables are surely two games.
  [
    dayKey,
    (a, b) =>
      !(hasScores(a) && hasScores(b)) &&
      !(isFromTable(a) && isFromTable(b)) &&
      matchingFraction(a, b, isSimilarName) === 1,
  ],
];

/** Each stored result matches at most one play, so two equal games on one day both count. */
function pairByContent(plays: Result[], stored: Result[]): Map<string, Result> {
  const pairs = new Map<string, Result>();
  const unpaired = new Set(stored);
  for (const [keyOf, isSame] of MATCHERS) {
    const groups = groupBy(unpaired, keyOf);
    for (const play of plays.filter((each) => !pairs.has(each.id))) {
      const match = groups
        .get(keyOf(play))
        ?.find((other) => unpaired.has(other) && isSame(play, other));
      if (!match) continue;
      pairs.set(play.id, match);
      unpaired.delete(match);
    }
  }
  return pairs;
}

/** What the user sees of a result, as text to compare. */
function visibleFields(result: Result): string {
  const corrected = applyCorrections(result);
  const { map, expansions, rounds, players } = corrected;
  const outcomes = players.map(({ name, total, won, side }) => [
    nameKey(name),
    total,
    won,
    side?.id,
  ]);
  return JSON.stringify([dayKey(corrected), map, expansions, rounds, outcomes]);
}

/** A play from a spreadsheet or BG Stats has no version, so it never replaces a result. */
function isCorrection(stored: Result, result: Result): boolean {
  if (!result.asOf && !result.say) return false;
  return visibleFields(mergeResults(stored, result)) !== visibleFields(stored);
}

function asShown(stored: Result, merges: NameMerges): Result {
  const result = applyCorrections(stored);
  const players = result.players.map((player) => ({
    ...player,
    name: resolveName(player.name, merges),
    // Without points, every table stores 1 for its winner and 0 for its loser.
    total: hasPoints(result.game) ? player.total : undefined,
  }));
  return { ...result, players };
}

/** `stored` includes removed results, which an import must not bring back. */
export function compareWithStored(
  plays: FoundPlay[],
  stored: Result[],
  merges: NameMerges = {},
): Comparison {
  const comparison: Comparison = {
    added: [],
    corrected: [],
    similar: [],
    leftOut: [],
    knownIds: [],
  };
  const storedById = new Map(stored.map((result) => [result.id, result]));
  const ids = new Set<string>();
  const unknown: FoundPlay[] = [];
  for (const play of plays) {
    const { places, result } = play;
    const old = storedById.get(result.id);
    if (ids.has(result.id)) comparison.leftOut.push({ places, reason: "repeated" });
    else if (!old) unknown.push(play);
    else if (!old.say?.isRemoved && isCorrection(old, result)) comparison.corrected.push(play);
    else {
      comparison.leftOut.push({ places, reason: isCounted(old) ? "already_here" : "removed" });
      comparison.knownIds.push(old.id);
    }
    ids.add(result.id);
  }
  const pairs = pairByContent(
    unknown.map(({ result }) => asShown(result, merges)),
    stored
      .filter(({ id, players }) => !ids.has(id) && players.length > 0)
      .map((result) => asShown(result, merges)),
  );
  for (const play of unknown) {
    const match = pairs.get(play.result.id);
    if (!match) comparison.added.push(play);
    else if (isCounted(match))
      comparison.similar.push({ ...play, stored: storedById.get(match.id) ?? match });
    else comparison.leftOut.push({ places: play.places, reason: "removed" });
  }
  return comparison;
}
