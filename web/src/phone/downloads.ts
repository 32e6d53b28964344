/** The rules' files: fetched once, and kept. A phone with no room for them fetches them again. */

import { promisifyRequest as done } from "idb-keyval";
import { database } from "./database";

type Part = "wasm" | "library" | "trackers";

/** From web/rules.ts. */
declare const PACKING: {
  loader: string;
  parts: Record<Part, { path: string; size: number }>;
  lock: object;
};

const { loader, parts, lock } = PACKING;
const ROOT = new URL("..", location.href);
const SNAPSHOT = `snapshot ${parts.wasm.path} ${parts.library.path} ${parts.trackers.path}`;
const files = database("tablekeeper.rules", ["files"]);
const fromNetwork = fetch.bind(globalThis);

export const LOADER = new URL(loader, ROOT).href;
export const LOCK = JSON.stringify(lock);

function kept(key: string): Promise<ArrayBuffer | undefined> {
  return files("readonly", (store) => done(store.get(key))).catch(() => undefined);
}

/** Another release's files make way. */
function keep(key: string, content?: ArrayBuffer): Promise<void> {
  const wanted: IDBValidKey[] = [SNAPSHOT, ...Object.values(parts).map(({ path }) => path)];
  return files("readwrite", async (store) => {
    for (const old of await done(store.getAllKeys())) {
      if (old === key || !wanted.includes(old)) store.delete(old);
    }
    if (content) store.put(content, key);
  }).catch(() => {});
}

export const keptSnapshot = () => kept(SNAPSHOT);
export const keepSnapshot = (memory?: ArrayBuffer) => keep(SNAPSHOT, memory);

/** The service worker may have fetched it ahead. */
async function get(address: string): Promise<Response> {
  const ahead = globalThis.caches?.match(address, { ignoreSearch: true, ignoreVary: true });
  return (await ahead?.catch(() => undefined)) ?? fromNetwork(address);
}

/** A file that is cut short, or is a café's log-in page, does not unpack and is not kept. */
async function fetched(path: string, onBytes: (count: number) => void): Promise<ArrayBuffer> {
  const response = await get(new URL(path, ROOT).href);
  if (!response.ok || !response.body) throw new Error(`${path}: ${response.status}`);
  const counting = new TransformStream({
    transform(chunk, next) {
      onBytes(chunk.length);
      next.enqueue(chunk);
    },
  });
  const unpacked = response.body.pipeThrough(counting).pipeThrough(new DecompressionStream("gzip"));
  const content = await new Response(unpacked).arrayBuffer();
  await keep(path, content);
  return content;
}

/** A script cannot be run from IndexedDB, so this one is put where the service worker looks. */
async function keepLoader(): Promise<void> {
  const cache = await globalThis.caches?.open("python");
  if (!cache || (await cache.match(LOADER, { ignoreVary: true }))) return;
  const script = await get(LOADER);
  if (!script.ok) return;
  for (const old of await cache.keys()) await cache.delete(old);
  await cache.put(LOADER, script);
}

export type Files = Record<Part, ArrayBuffer>;

export async function download(onProgress: (percent: number) => void): Promise<Files> {
  const total = Object.values(parts).reduce((sum, { size }) => sum + size, 0);
  let count = 0;
  const have = async ({ path, size }: (typeof parts)[Part]) => {
    const found = await kept(path);
    if (found) count += size;
    return (
      found ??
      fetched(path, (bytes) => {
        count += bytes;
        onProgress(Math.floor((100 * count) / total));
      })
    );
  };
  const [wasm, library, trackers] = await Promise.all([
    have(parts.wasm),
    have(parts.library),
    have(parts.trackers),
    keepLoader().catch(() => {}),
  ]);
  return { wasm, library, trackers };
}
