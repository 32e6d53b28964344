/** Ranks players or sides over many results. */

import { type PlayerResult, playersOf, type Result } from "./result";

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

function trimName(name: string): string {
  return name.trim().replace(/\s+/g, " ");
}

/** "ada", "Ada " and "Ａｄａ" are one player. */
export function nameKey(name: string): string {
  return trimName(name.normalize("NFKC")).toLowerCase();
}

/** Finds each player's most frequent spelling. In a tie, the earliest spelling wins. */
function makeSpellingLookup(results: Result[]): (name: string) => string {
  const uses = new Map<string, number>();
  for (const { name } of results.flatMap(({ players }) => players)) {
    uses.set(trimName(name), (uses.get(trimName(name)) ?? 0) + 1);
  }
  const usual = new Map<string, string>();
  for (const [name] of [...uses].sort(([, a], [, b]) => b - a)) {
    if (!usual.has(nameKey(name))) usual.set(nameKey(name), name);
  }
  return (name) => usual.get(nameKey(name)) ?? name;
}

/** Sorts oldest first and unifies spellings. Equal names in one game are different people. */
export function normalizeResults(results: Result[]): Result[] {
  const sorted = results.toSorted((a, b) => a.began - b.began);
  const usualSpelling = makeSpellingLookup(sorted);
  return sorted.map((result) => {
    const names = result.players.map(({ name }) => usualSpelling(name));
    const players = playersOf(result).map((player, index) => {
      const name = usualSpelling(player.name);
      const earlier = names.slice(0, index).filter((other) => other === name).length;
      return { ...player, name: earlier ? `${name} (${earlier + 1})` : name };
    });
    return { ...result, players };
  });
}

type Stats = Omit<LeagueRow, "place">;

function compare(a: Stats, b: Stats): number {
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
  nameOf: (of: PlayerResult) => string | undefined,
): LeagueRow[] {
  const groups = new Map<string, PlayerResult[]>();
  for (const player of results.flatMap(({ players }) => players)) {
    const name = nameOf(player);
    if (name && !groups.get(name)?.push(player)) groups.set(name, [player]);
  }
  const rows = [...groups].map(([name, plays]) => ({
    name,
    plays: plays.length,
    wins: plays.filter(({ won }) => won).length,
    ...summarizeScores(plays),
    winHistory: plays.map(({ won }) => won),
  }));
  return rows
    .sort((a, b) => compare(a, b) || b.plays - a.plays || a.name.localeCompare(b.name))
    .map((row) => ({ ...row, place: rows.findIndex((other) => compare(other, row) === 0) + 1 }));
}

export type Outcome = "won" | "shared" | "lost";

export function outcomeOf({ won }: PlayerResult, { players }: Result): Outcome {
  if (!won) return "lost";
  return players.filter((other) => other.won).length > 1 ? "shared" : "won";
}
