/** With no service worker, as at a plain http address, code that is loaded later needs the server. */

import { askWorker } from "./api/rules";
import { SCREENS } from "./games/registry";
import { EMBLEMS } from "./ui/theme/Emblem";

/** Held, so that the browser keeps them in memory. */
const images: HTMLImageElement[] = [];

/** Loads all that the app would load on demand. A browser test fails if this list lacks a file. */
export function preload(): Promise<unknown> {
  for (const src of Object.values(EMBLEMS)) images.push(Object.assign(new Image(), { src }));
  return Promise.allSettled([
    askWorker({}),
    import("./results/page/ResultsPage"),
    import("./start/backup/BackupSheet"),
    import("./start/setup/ScoreOnly"),
    import("./table/score/ending/picture"),
    ...Object.values(SCREENS).map((load) => load()),
  ]);
}
