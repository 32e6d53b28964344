/**
 * Without a service worker, as over plain HTTP, code must be loaded while the server is reachable.
 */

import { askWorker } from "./api/rulesWorker";
import { importScreens } from "./games/loadGame";
import { MANIFESTS } from "./games/manifests";
import { GAME_IDS } from "./games/registry";

/** These references stop the browser from dropping the images. */
const images: HTMLImageElement[] = [];

/**
 * Loads everything that is normally loaded on demand, except the importer, whose CSV parser few
 * people need. A browser test fails if a file is missing.
 */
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
