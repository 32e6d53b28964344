/** Results added up, by player or by what was played. */

import { type Finisher, playersOf, type Result } from "./result";

export interface Line {
  name: string;
  /** Lines that nothing tells apart share one. */
  place: number;
  plays: number;
  wins: number;
  average: number;
  best: number;
  /** Whether each play was won, oldest first. */
  form: boolean[];
}

function tidied(name: string): string {
  return name.trim().replace(/\s+/g, " ");
}

/** "ada", "Ada " and "Ａｄａ" are one player. */
export function folded(name: string): string {
  return tidied(name.normalize("NFKC")).toLowerCase();
}

/** Gives each player the spelling that they have most often had or, of equals, had first. */
function speller(results: Result[]): (name: string) => string {
  const times = new Map<string, number>();
  for (const { name } of results.flatMap(({ players }) => players)) {
    times.set(tidied(name), (times.get(tidied(name)) ?? 0) + 1);
  }
  const usual = new Map<string, string>();
  for (const [name] of [...times].sort(([, a], [, b]) => b - a)) {
    if (!usual.has(folded(name))) usual.set(folded(name), name);
  }
  return (name) => usual.get(folded(name)) ?? name;
}

/** Oldest first, with one spelling for each player. Namesakes in one game are two people. */
export function season(results: Result[]): Result[] {
  const inOrder = results.toSorted((a, b) => a.began - b.began);
  const spelt = speller(inOrder);
  return inOrder.map((result) => {
    const names = result.players.map(({ name }) => spelt(name));
    const players = playersOf(result).map((player, at) => {
      const name = spelt(player.name);
      const earlier = names.slice(0, at).filter((each) => each === name).length;
      return { ...player, name: earlier ? `${name} (${earlier + 1})` : name };
    });
    return { ...result, players };
  });
}

type Figures = Omit<Line, "place">;

function compare(a: Figures, b: Figures): number {
  return b.wins - a.wins || b.wins / b.plays - a.wins / a.plays || b.average - a.average;
}

/** Ranked by wins, then by their share of plays, then by average. A shared win is each one's. */
export function league(results: Result[], nameOf: (of: Finisher) => string | undefined): Line[] {
  const groups = new Map<string, Finisher[]>();
  for (const player of results.flatMap(({ players }) => players)) {
    const name = nameOf(player);
    if (name && !groups.get(name)?.push(player)) groups.set(name, [player]);
  }
  const lines = [...groups].map(([name, plays]) => ({
    name,
    plays: plays.length,
    wins: plays.filter(({ won }) => won).length,
    average: plays.reduce((sum, { total }) => sum + total, 0) / plays.length,
    best: Math.max(...plays.map(({ total }) => total)),
    form: plays.map(({ won }) => won),
  }));
  return lines
    .sort((a, b) => compare(a, b) || b.plays - a.plays || a.name.localeCompare(b.name))
    .map((line) => ({ ...line, place: lines.findIndex((it) => compare(it, line) === 0) + 1 }));
}

export type Outcome = "won" | "shared" | "lost";

export function outcomeOf({ won }: Finisher, { players }: Result): Outcome {
  if (!won) return "lost";
  return players.filter((each) => each.won).length > 1 ? "shared" : "won";
}
