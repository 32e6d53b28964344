/** Score only keeps its figures, so the next game is often typed over the last one's. */

import { folded } from "./league";

export type Figures = Record<string, string>;

interface Filled {
  players: { name: string }[];
  figures: Figures;
}

const SOON_MS = 30 * 60_000;
const MOST_MENDED = { soon: 1 / 2, later: 1 / 7 };

/** A sheet's figures by their paths. A pile of trophies is one figure, and a name is none. */
export function figuresOf({ players }: { players: object[] }): Figures {
  const within = (node: object, path: string): [string, string][] =>
    Object.entries(node).flatMap(([key, value]) => {
      if (key === "name" || value == null || value === false) return [];
      const isGroup = typeof value === "object" && !Array.isArray(value);
      return isGroup ? within(value, `${path}.${key}`) : [[`${path}.${key}`, `${value}`]];
    });
  return Object.fromEntries(within(players, "players"));
}

/** A first guess at whether the sheet is of the same game. The player sees it, and may differ. */
export function looksMended(before: Filled, now: Filled, elapsedMs: number): boolean {
  const keys = Object.keys({ ...before.figures, ...now.figures });
  const changed = keys.filter((key) => before.figures[key] !== now.figures[key]);
  const isSoon = elapsedMs < SOON_MS;
  // A few figures, such as lands and Shields, often come out the same again.
  if (!isSoon && keys.length * MOST_MENDED.later < 1) return false;
  // Two games can end much alike, and one pair's result must not replace another's.
  const names = now.players.map(({ name }) => folded(name));
  if (before.players.some(({ name }) => !names.includes(folded(name)))) return changed.length === 0;
  return changed.length <= keys.length * MOST_MENDED[isSoon ? "soon" : "later"];
}
