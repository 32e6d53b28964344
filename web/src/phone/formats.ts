/** Where format 2 stored the rules. A worker cannot load ../formats.ts, so this is separate. */

import { promisifyRequest as done } from "idb-keyval";
import { database } from "./database";

const DATABASE = "tablekeeper.rules";
/** Other pages of the host may have caches of these names too. */
const CACHES = ["python", "rules-ahead"];
const OUR_FILE = /^(assets\/python-|rules\/\w+-)[0-9a-f]{16}\.(js|bin)$/;

const files = database(DATABASE, ["files"], { creates: false });

/** The caches are not read, since nothing checked what went into them. */
export function oldRulesFile(path: string): Promise<ArrayBuffer | undefined> {
  return files("readonly", (store) => done(store.get(path))).catch(() => undefined);
}

export function hasOldRules(): Promise<boolean> {
  return files("readonly", (store) => done(store.count())).then(Boolean, () => false);
}

export async function dropOldRules(root: URL): Promise<void> {
  indexedDB.deleteDatabase(DATABASE);
  for (const name of CACHES) {
    if (!(await globalThis.caches?.has(name))) continue;
    const cache = await caches.open(name);
    const all = await cache.keys();
    const ours = all.filter(({ url }) => OUR_FILE.test(url.replace(root.href, "")));
    if (ours.length === all.length) await caches.delete(name);
    else for (const request of ours) await cache.delete(request);
  }
}
