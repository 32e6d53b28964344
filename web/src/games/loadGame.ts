import { answer, api } from "../api/client";
import { orKept } from "../api/kept";
import type { GameId } from "../api/types";
import { CATALOGUE_DEFAULTS } from "../formats";
import { learnCounters } from "../table/model/counters";
import type { GameUi } from "../table/model/gameUi";
import { learnLimits } from "../table/model/limits";
import { gameWords } from "../words";

export function importScreens(game: GameId): Promise<{ ui: GameUi }> {
  return import(`./${game}/index.ts`);
}

/** Fetches a game's screens, printed facts and words, and makes it the open game. */
export async function loadGame(game: GameId): Promise<GameUi> {
  const params = { path: { game } };
  const [{ ui }, catalogue, { words }] = await Promise.all([
    importScreens(game),
    orKept(`cards.${game}`, answer(api().GET("/games/{game}/cards", { params }))),
    orKept(`words.${game}`, answer(api().GET("/games/{game}/words", { params }))),
  ]);
  learnLimits(catalogue.limits);
  learnCounters({ ...CATALOGUE_DEFAULTS, ...catalogue });
  ui.learn(catalogue);
  gameWords.value = words;
  return ui;
}
