/** Downloads, checks and stores the rules' files. If storage is full, they are downloaded again. */

import { promisifyRequest as done } from "idb-keyval";
import { database } from "./database";
import { dropOldRules, hasOldRules, oldRulesFile } from "./formats";

type FileName = "loader" | "wasm" | "library" | "trackers";

interface FileInfo {
  path: string;
  /** In bytes, once unpacked. */
  length: number;
  /** In bytes, as served. */
  size: number;
  isGzipped: boolean;
}

/** From web/rulesPlugin.ts. */
declare const PACKING: { parts: Record<FileName, FileInfo>; lock: object };

const { parts, lock } = PACKING;
const PARTS = Object.values(parts);
/** The page's worker is in assets/, and the service worker beside the page. */
const ROOT = new URL("DedicatedWorkerGlobalScope" in globalThis ? ".." : ".", location.href);
const SNAPSHOT = `snapshot ${PARTS.map(({ path }) => path).join(" ")}`;
/** Databases are shared across an origin, and a copy of the app at another path has other rules. */
const files = database(`tablekeeper.rules ${ROOT.pathname}`, ["files"]);
const fromNetwork = fetch.bind(globalThis);

export const LOADER = new URL(parts.loader.path, ROOT).href;
export const LOCK = JSON.stringify(lock);

function read(key: string): Promise<ArrayBuffer | undefined> {
  return files("readonly", (store) => done(store.get(key))).catch(() => undefined);
}

function write(key: string, content?: ArrayBuffer): Promise<void> {
  return files("readwrite", async (store) => {
    if (content) store.put(content, key);
    else store.delete(key);
  }).catch(() => {});
}

function keys(): Promise<string[]> {
  return files("readonly", (store) => done(store.getAllKeys() as IDBRequest<string[]>));
}

/** A snapshot loads only into the `variant` of Python that made it. */
export const loadSnapshot = (variant: string) => read(`${SNAPSHOT} ${variant}`);
export const saveSnapshot = (variant: string, memory?: ArrayBuffer) =>
  write(`${SNAPSHOT} ${variant}`, memory);

function ifComplete(file: FileInfo, content?: ArrayBuffer): ArrayBuffer | undefined {
  return content?.byteLength === file.length ? content : undefined;
}

export async function storedLoader(): Promise<ArrayBuffer | undefined> {
  return ifComplete(parts.loader, await read(parts.loader.path));
}

/** A truncated file, or a Wi-Fi login page, fails gzip's check or has the wrong length. */
async function fetchFile(file: FileInfo, onBytes: (count: number) => void): Promise<ArrayBuffer> {
  // The browser's own cache may hold such a file from an earlier attempt.
  const response = await fromNetwork(new URL(file.path, ROOT), { cache: "reload" });
  if (!response.ok || !response.body) throw new Error(`${file.path}: ${response.status}`);
  const counting = new TransformStream({
    transform(chunk, next) {
      onBytes(chunk.length);
      next.enqueue(chunk);
    },
  });
  const served = response.body.pipeThrough(counting);
  const unpacked = file.isGzipped ? served.pipeThrough(new DecompressionStream("gzip")) : served;
  const content = ifComplete(file, await new Response(unpacked).arrayBuffer());
  if (!content) throw new Error(`${file.path}: wrong length`);
  return content;
}

export type Files = Record<FileName, ArrayBuffer>;

/** Deletes no stored file, since another release may be running or waiting. */
export async function download(onProgress: (percent: number) => void = () => {}): Promise<Files> {
  const total = PARTS.reduce((sum, { size }) => sum + size, 0);
  let count = 0;
  const onBytes = (bytes: number) => {
    count += bytes;
    onProgress(Math.floor((100 * count) / total));
  };
  const loadFile = async (file: FileInfo) => {
    const stored = ifComplete(file, await read(file.path));
    const found = stored ?? ifComplete(file, await oldRulesFile(file.path));
    if (found) count += file.size;
    const content = found ?? (await fetchFile(file, onBytes));
    if (!stored) await write(file.path, content);
    return content;
  };
  const all = Object.entries(parts).map(async ([name, file]) => [name, await loadFile(file)]);
  return Object.fromEntries(await Promise.all(all));
}

/** Files of any release count. */
export async function hasAnyRules(): Promise<boolean> {
  return (await keys()).length > 0 || hasOldRules();
}

export async function hasAllRules(): Promise<boolean> {
  const stored = await keys();
  return PARTS.every(({ path }) => stored.includes(path));
}

/** Deletes other releases' files. Call it only once this release has replaced them. */
export async function prune(): Promise<void> {
  const isWanted = (key: string) =>
    key.startsWith(SNAPSHOT) || PARTS.some(({ path }) => path === key);
  await files("readwrite", async (store) => {
    for (const key of await done(store.getAllKeys())) if (!isWanted(String(key))) store.delete(key);
  });
  await dropOldRules(ROOT);
}
