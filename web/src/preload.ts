/** With no service worker, as at a plain http address, code that is loaded later needs the server. */

import { askWorker } from "./api/rules";
import { importScreens } from "./games/loadGame";
import { MANIFESTS } from "./games/manifests";
import { GAME_IDS } from "./games/registry";

/** Held, so that the browser keeps them in memory. */
const images: HTMLImageElement[] = [];

/** Loads all that the app would load on demand. A browser test fails if this list lacks a file. */
export function preload(): Promise<unknown> {
  for (const { emblem: src } of Object.values(MANIFESTS))
    images.push(Object.assign(new Image(), { src }));
  return Promise.allSettled([
    askWorker({}),
    import("./results/page/ResultsPage"),
    import("./start/backup/BackupSheet"),
    import("./start/setup/ScoreOnly"),
    import("./table/score/ending/picture"),
    ...GAME_IDS.map(importScreens),
  ]);
}
