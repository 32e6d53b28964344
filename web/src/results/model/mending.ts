/** Score only keeps its figures, so the next game is often typed over the last one's. */

export type Figures = Record<string, string>;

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
export function looksMended(before: Figures, now: Figures, elapsedMs: number): boolean {
  const keys = Object.keys({ ...before, ...now });
  const changed = keys.filter((key) => before[key] !== now[key]);
  return changed.length <= keys.length * MOST_MENDED[elapsedMs < SOON_MS ? "soon" : "later"];
}
