/** Ranks players or sides over many results. */

import { groupBy } from "../../lists";
import { applyCorrections, type CorrectedResult } from "./corrections";
import { type NameMerges, nameKey, resolveName, trimName } from "./nameMerges";
import type { PlayerResult, Result } from "./result";

export interface LeagueRow {
  name: string;
  /** Tied rows have the same place. */
  place: number;
  plays: number;
  wins: number;
  /** Over the plays that have a score. Missing if none has. */
  average?: number;
  best?: number;
  /** Whether each play was won, oldest first. */
  winHistory: boolean[];
}

/** Maps each name to its person's most frequent spelling. In a tie, the earliest wins. */
function findUsualSpellings(results: Result[], merges: NameMerges) {
  const uses = new Map<string, number>();
  const addUses = (counts: Map<string, number>, name: string, count: number) =>
    counts.set(name, (counts.get(name) ?? 0) + count);
  for (const { name } of results.flatMap(({ players }) => players)) addUses(uses, name, 1);
  const mergedUses = new Map<string, number>();
  for (const [name, count] of uses) addUses(mergedUses, trimName(resolveName(name, merges)), count);

  const byKey = new Map<string, string>();
  for (const [name] of [...mergedUses].sort(([, a], [, b]) => b - a)) {
    if (!byKey.has(nameKey(name))) byKey.set(nameKey(name), name);
  }
  const usualOf = (name: string) => byKey.get(nameKey(resolveName(name, merges))) ?? name;
  return new Map([...uses.keys()].map((name) => [name, usualOf(name)]));
}

/**
 * Applies the corrections, sorts oldest first and unifies spellings. Equal names in one game are
 * different people.
 */
export function normalizeResults(results: Result[], merges: NameMerges = {}): CorrectedResult[] {
  const sorted = results.map(applyCorrections).sort((a, b) => a.began - b.began);
  const usualSpellings = findUsualSpellings(sorted, merges);
  return sorted.map((result) => {
    const names = result.players.map(({ name }) => usualSpellings.get(name) ?? name);
    const players = result.players.map((player, seat) => {
      const name = names[seat] as string;
      const earlier = names.slice(0, seat).filter((other) => other === name).length;
      return { ...player, name: earlier ? `${name} (${earlier + 1})` : name };
    });
    return { ...result, players };
  });
}

/** Everyone in these normalized results, latest first, without the "(2)" of an equal name. */
export function listNames(results: Result[]): string[] {
  const names = new Set(
    results.toReversed().flatMap(({ players }) => players.map(({ name }) => name)),
  );
  const isRepeat = (name: string) => / \(\d+\)$/.test(name) && names.has(name.replace(/ \S+$/, ""));
  return [...names].filter((name) => !isRepeat(name));
}

/** Winners come first, since a tie-break or a goal may outrank points. Then higher scores. */
export function sortByRank<P extends PlayerResult>(players: P[]): P[] {
  const scoreOf = ({ total }: P) => total ?? Number.MIN_SAFE_INTEGER;
  return players.toSorted((a, b) => Number(b.won) - Number(a.won) || scoreOf(b) - scoreOf(a));
}

type Stats = Omit<LeagueRow, "place">;

function compareRows(a: Stats, b: Stats): number {
  const byAverage = (b.average ?? 0) - (a.average ?? 0);
  return b.wins - a.wins || b.wins / b.plays - a.wins / a.plays || byAverage;
}

export function averageOf(numbers: number[]): number | undefined {
  return numbers.length ? numbers.reduce((sum, next) => sum + next) / numbers.length : undefined;
}

function summarizeScores(plays: PlayerResult[]): Pick<LeagueRow, "average" | "best"> {
  const totals = plays.flatMap(({ total }) => total ?? []);
  return totals.length ? { average: averageOf(totals), best: Math.max(...totals) } : {};
}

/** Ranks by wins, then win rate, then average. A shared win counts for each winner. */
export function rankLeague(
  results: Result[],
  nameOf: (player: PlayerResult) => string | undefined,
): LeagueRow[] {
  const named = results.flatMap(({ players }) => players).filter(nameOf);
  const rows = [...groupBy(named, (player) => nameOf(player) as string)].map(([name, plays]) => ({
    name,
    plays: plays.length,
    wins: plays.filter(({ won }) => won).length,
    ...summarizeScores(plays),
    winHistory: plays.map(({ won }) => won),
  }));
  return rows
    .sort((a, b) => compareRows(a, b) || b.plays - a.plays || a.name.localeCompare(b.name))
    .map((row) => ({
      ...row,
      place: rows.findIndex((other) => compareRows(other, row) === 0) + 1,
    }));
}

export type Outcome = "won" | "shared" | "lost";

export function outcomeOf({ won }: PlayerResult, { players }: Result): Outcome {
  if (!won) return "lost";
  return players.filter((other) => other.won).length > 1 ? "shared" : "won";
}
