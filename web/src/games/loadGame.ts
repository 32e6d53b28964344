import { api, unwrap } from "../api/client";
import { orCached } from "../api/replyCache";
import type { GameId } from "../api/types";
import { CATALOGUE_DEFAULTS } from "../formats";
import { setCounters } from "../table/model/counters";
import type { GameUi } from "../table/model/gameUi";
import { setLimits } from "../table/model/limits";
import { gameWords } from "../words";

export function importScreens(game: GameId): Promise<{ ui: GameUi }> {
  return import(`./${game}/index.ts`);
}

/** Fetches a game's screens, printed facts and words, and makes it the open game. */
export async function loadGame(game: GameId): Promise<GameUi> {
  const params = { path: { game } };
  const [{ ui }, catalogue, { words }] = await Promise.all([
    importScreens(game),
    orCached(`cards.${game}`, unwrap(api().GET("/games/{game}/cards", { params }))),
    orCached(`words.${game}`, unwrap(api().GET("/games/{game}/words", { params }))),
  ]);
  setLimits(catalogue.limits);
  setCounters({ ...CATALOGUE_DEFAULTS, ...catalogue });
  ui.setCatalogue(catalogue);
  gameWords.value = words;
  return ui;
}
