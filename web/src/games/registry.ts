import { answer, api } from "../api/client";
import { orKept } from "../api/kept";
import type { GameId } from "../api/types";
import { learnCounters } from "../table/model/counters";
import type { GameUi } from "../table/model/gameUi";
import { learnLimits } from "../table/model/limits";
import { gameWords } from "../words";

export const SCREENS: Record<GameId, () => Promise<{ ui: GameUi }>> = {
  mars: () => import("./mars"),
  guardians: () => import("./guardians"),
  insecta: () => import("./insecta"),
  godzilla: () => import("./godzilla"),
};

export function isGame(id: string): id is GameId {
  return Object.hasOwn(SCREENS, id);
}

/** Fetches a game's screens, printed facts and words, and makes it the open game. */
export async function loadGame(game: GameId): Promise<GameUi> {
  const params = { path: { game } };
  const [{ ui }, catalogue, { words }] = await Promise.all([
    SCREENS[game](),
    orKept(`cards.${game}`, answer(api().GET("/games/{game}/cards", { params }))),
    orKept(`words.${game}`, answer(api().GET("/games/{game}/words", { params }))),
  ]);
  learnLimits(catalogue.limits);
  learnCounters(catalogue);
  ui.learn(catalogue);
  gameWords.value = words;
  return ui;
}
