/** Results added up, by player or by what was played. */

import { type PlayerResult, playersOf, type Result } from "./result";

export interface LeagueRow {
  name: string;
  /** Lines that nothing tells apart share one. */
  place: number;
  plays: number;
  wins: number;
  average: number;
  best: number;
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

/** Gives each player the spelling that they have most often had or, of equals, had first. */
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

/** Oldest first, with one spelling for each player. Namesakes in one game are two people. */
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
  return b.wins - a.wins || b.wins / b.plays - a.wins / a.plays || b.average - a.average;
}

/** Ranked by wins, then by their share of plays, then by average. A shared win is each one's. */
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
    average: plays.reduce((sum, { total }) => sum + total, 0) / plays.length,
    best: Math.max(...plays.map(({ total }) => total)),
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
