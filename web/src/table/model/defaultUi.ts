import type { GameUi } from "./gameUi";

/** The members of `GameUi` for a game with no printed facts, no cards and nothing to adjust. */
export const defaultUi = {
  setCatalogue: () => {},
  midway: {},
  tableSettings: () => [],
  playerSettings: () => [],
  sourceName: (source) => source,
} satisfies Partial<GameUi>;
