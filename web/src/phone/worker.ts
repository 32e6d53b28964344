/** The phone as a host: the table service under Pyodide, over IndexedDB. One request at a time. */

import { StorageLost, StorageRefused } from "./database";
import {
  CHANGES_CHANNEL,
  type Failure,
  type Reply,
  type Stage,
  type ToWorker,
  type WorkerRequest,
} from "./messages";
import { type Python, type PythonRequest, startPython } from "./python";
import { download, type Files, prune } from "./rulesFiles";
import { append, type Head, read, remove } from "./tableStore";

const NO_CONTENT = { status: 204, media: "", body: "" };
const changes = new BroadcastChannel(CHANGES_CHANNEL);
const reportStage = (stage: Stage) => postMessage(stage);

let files: Files | undefined;
let python: Python | undefined;
/** The table that Python has in memory, as it is stored. */
let loaded: { id: string; head?: Head } | undefined;

/** If another tab writes first, the request is judged again on what that tab stored. */
async function runRequest(python: Python, request: WorkerRequest): Promise<Reply> {
  const { method, language, body, newId, mirror } = request;
  const [, id, rest] = request.url.match(/^\/tables\/([^/?]+)([^?]*)/) ?? [];
  const query = new URLSearchParams(request.url.split("?")[1]);
  if (id && method === "DELETE" && !rest) {
    await remove(id);
    changes.postMessage({ table: id, ends: true });
    return NO_CONTENT;
  }
  // Only this host takes an import for a transfer. See `isIncoming`.
  const transfer = request.url.startsWith("/imports?") ? query.get("transfer") : null;
  const incoming = transfer ? { moved: true, transfer } : {};
  const url = transfer ? "/imports" : request.url;
  const now = new Date().toISOString().replace(/\.\d+/, "");
  const ask = (table: Partial<PythonRequest>) =>
    python(
      { method, url, language, now, newId: transfer ?? newId, ...table },
      new Uint8Array(body),
    );
  if (mirror) return ask({ mirror });
  for (;;) {
    const { head, entries } = id ? await read(id, loaded?.id === id ? loaded.head : undefined) : {};
    const stored = head && entries && { ...head, entries };
    const before = loaded;
    loaded = undefined;
    const { table, write, ...reply } = ask({ stored, held: head && !stored });
    if (table && write) {
      const expected = table === id ? head : undefined;
      if (!(await append(table, expected, { ...write, ...incoming }))) continue;
      changes.postMessage({ table, ends: rest === "/departure" });
    }
    loaded = table ? { id: table, head: write ?? head } : before;
    return reply;
  }
}

async function handle({ request, start, mayPrune }: ToWorker): Promise<Reply | Failure> {
  let failure: Failure = "rules_not_fetched";
  try {
    if (!python && !files) {
      files = await download(reportStage);
      if (mayPrune) await prune().catch(console.warn);
      reportStage("downloaded");
    }
    failure = "rules_cannot_run";
    if (!python && files && (request || start)) {
      reportStage("starting");
      python = await startPython(files);
      files = undefined;
      reportStage("ready");
    }
    failure = "crashed";
    return python && request ? await runRequest(python, request) : NO_CONTENT;
  } catch (error) {
    console.warn(error);
    // An exception in the rules leaves Python running, as on a server.
    if (failure === "crashed" && (error as Error).name === "PythonError") {
      return { status: 500, media: "text/plain", body: "" };
    }
    if (error instanceof StorageLost) return "storage_lost";
    return error instanceof StorageRefused ? "storage_refused" : failure;
  }
}

let queue = Promise.resolve();
addEventListener("message", ({ data, ports: [port] }: MessageEvent<ToWorker>) => {
  queue = queue.then(async () => port?.postMessage(await handle(data)));
});
