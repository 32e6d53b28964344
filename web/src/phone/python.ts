/** Starts trackers/phone/worker_api.py under Pyodide. */

// biome-ignore assist/source/organizeImports: this must run before Pyodide is imported.
import { avoidsWasmGc } from "./wasmGc";
import { loadPyodide, type PyodideAPI } from "pyodide";
import { type Files, saveSnapshot, loadSnapshot, LOADER, LOCK } from "./rulesFiles";
import type { TableSnapshot } from "./messages";
import type { TableRecord } from "./tableStore";

export interface PythonRequest {
  method: string;
  /** The path and query under /api/v1. */
  url: string;
  language: string;
  now: string;
  /** The id for a table that this request creates. */
  newId: string;
  stored?: TableRecord;
  /** The table is the one that Python has in memory, and has not changed since. */
  held?: boolean;
  mirror?: TableSnapshot;
}

export interface PythonReply {
  status: number;
  media: string;
  body: string;
  /** The table that Python now has in memory, and that `write` is for. */
  table: string | null;
  write: TableRecord | null;
}

export type Python = (request: PythonRequest, body: Uint8Array) => PythonReply;

const VARIANT = avoidsWasmGc ? "plain" : "wasm-gc";
const HOME = "/home/pyodide";
const IMPORTS = `
import sys
sys.path.insert(0, "${HOME}")
from trackers.phone.worker_api import RequestHandler, warm_up
warm_up()
ask = RequestHandler().ask
`;

/** Pyodide only logs a failure to instantiate its wasm, and then waits for ever. */
function instantiationFailure(): Promise<never> {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...args) => {
      const instance = instantiateStreaming(...args);
      instance.catch(reject);
      return instance;
    };
  });
}

async function load(files: Files, snapshot?: ArrayBuffer): Promise<PyodideAPI> {
  // Pyodide loads its two large files only by URL. This worker needs no other fetch by now.
  globalThis.fetch = async (address) =>
    String(address).endsWith(".wasm")
      ? new Response(files.wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(files.library);
  const { default: create } = await import(/* @vite-ignore */ LOADER);
  const failure = instantiationFailure();
  const loading = loadPyodide({
    indexURL: new URL(".", LOADER).href,
    lockFileContents: LOCK,
    createPyodideModule: async (settings) => {
      const module = await create(settings);
      // Pyodide does not make room for a snapshot that is larger than its first heap.
      if (snapshot && snapshot.byteLength > module.HEAP8.length)
        module.growMemory(snapshot.byteLength);
      return module;
    },
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
  });
  const pyodide = await Promise.race([loading, failure]);
  for (const [path, text] of JSON.parse(new TextDecoder().decode(files.trackers))) {
    pyodide.FS.mkdirTree(`${HOME}/${path.slice(0, path.lastIndexOf("/"))}`);
    pyodide.FS.writeFile(`${HOME}/${path}`, text);
  }
  return pyodide;
}

/** Snapshots are a private API of Pyodide, so its version is pinned and failures are ignored. */
async function startPyodide(files: Files): Promise<PyodideAPI> {
  const snapshot = await loadSnapshot(VARIANT);
  if (snapshot) {
    try {
      return await load(files, snapshot);
    } catch (error) {
      console.warn(error);
      await saveSnapshot(VARIANT, undefined);
    }
  }
  const pyodide = await load(files);
  pyodide.runPython(IMPORTS);
  try {
    await saveSnapshot(VARIANT, pyodide.makeMemorySnapshot().buffer as ArrayBuffer);
  } catch (error) {
    console.warn(error);
  }
  return pyodide;
}

export async function startPython(files: Files): Promise<Python> {
  const pyodide = await startPyodide(files);
  const ask = pyodide.globals.get("ask");
  return (request, body) => {
    const bytes = pyodide.toPy(body);
    try {
      return JSON.parse(ask(JSON.stringify(request), bytes));
    } finally {
      bytes.destroy();
    }
  };
}
