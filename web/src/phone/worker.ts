/** The phone as a host: the table service under Pyodide, over IndexedDB. One request at a time. */

import { StorageLost, StorageRefused } from "./database";
import { download, type Files, prune } from "./downloads";
import {
  type Asked,
  CHANGES,
  type Replied,
  type Stage,
  type ToWorker,
  type Trouble,
} from "./messages";
import { type Python, type Question, startPython } from "./python";
import { append, type Head, read, remove } from "./tableStore";

const NO_CONTENT = { status: 204, media: "", body: "" };
const changes = new BroadcastChannel(CHANGES);
const tell = (stage: Stage) => postMessage(stage);

let files: Files | undefined;
let python: Python | undefined;
/** The table that Python has in memory, as it is stored. */
let held: { id: string; head?: Head } | undefined;

/** If another tab writes first, the request is judged again on what that tab stored. */
async function answer(python: Python, asked: Asked): Promise<Replied> {
  const { method, language, body, newId, mirror } = asked;
  const [, id, rest] = asked.url.match(/^\/tables\/([^/?]+)([^?]*)/) ?? [];
  const query = new URLSearchParams(asked.url.split("?")[1]);
  if (id && method === "DELETE" && !rest) {
    await remove(id);
    changes.postMessage({ table: id, ends: true });
    return NO_CONTENT;
  }
  // Only this host takes an import for a transfer. See `isIncoming`.
  const transfer = asked.url.startsWith("/imports?") ? query.get("transfer") : null;
  const incoming = transfer ? { moved: true, transfer } : {};
  const url = transfer ? "/imports" : asked.url;
  const now = new Date().toISOString().replace(/\.\d+/, "");
  const ask = (where: Partial<Question>) =>
    python(
      { method, url, language, now, newId: transfer ?? newId, ...where },
      new Uint8Array(body),
    );
  if (mirror) return ask({ mirror });
  for (;;) {
    const { head, entries } = id ? await read(id, held?.id === id ? held.head : undefined) : {};
    const stored = head && entries && { ...head, entries };
    const before = held;
    held = undefined;
    const { table, write, ...reply } = ask({ stored, held: head && !stored });
    if (table && write) {
      const expected = table === id ? head : undefined;
      if (!(await append(table, expected, { ...write, ...incoming }))) continue;
      changes.postMessage({ table, ends: rest === "/departure" });
    }
    held = table ? { id: table, head: write ?? head } : before;
    return reply;
  }
}

async function handle({ asked, start, prunes }: ToWorker): Promise<Replied | Trouble> {
  let trouble: Trouble = "rules_not_fetched";
  try {
    if (!python && !files) {
      files = await download(tell);
      if (prunes) await prune().catch(console.warn);
      tell("kept");
    }
    trouble = "rules_cannot_run";
    if (!python && files && (asked || start)) {
      tell("starting");
      python = await startPython(files);
      files = undefined;
      tell("ready");
    }
    trouble = "crashed";
    return python && asked ? await answer(python, asked) : NO_CONTENT;
  } catch (error) {
    console.warn(error);
    // An exception in the rules leaves Python running, as on a server.
    if (trouble === "crashed" && (error as Error).name === "PythonError") {
      return { status: 500, media: "text/plain", body: "" };
    }
    if (error instanceof StorageLost) return "storage_lost";
    return error instanceof StorageRefused ? "storage_refused" : trouble;
  }
}

let turn = Promise.resolve();
addEventListener("message", ({ data, ports: [port] }: MessageEvent<ToWorker>) => {
  turn = turn.then(async () => port?.postMessage(await handle(data)));
});
