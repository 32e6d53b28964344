/** Requests that this phone answers itself, with replies as the server would send them. */

import { CHANGES_CHANNEL, type TableSnapshot } from "../phone/messages";
import { language, t } from "../words";
import { newTableId } from "./ids";
import { askWorker } from "./rulesWorker";

const HEARTBEAT_MS = 15_000;

function errorResponse(code: string, detail: string): Response {
  const problem = { type: "about:blank", status: 409, code, title: detail, detail, errors: [] };
  const headers = { "Content-Type": "application/problem+json" };
  return new Response(JSON.stringify(problem), { status: 409, headers });
}

/** There is no timeout, since the rules may have to be downloaded first. */
export async function askPhone(
  method: string,
  url: string,
  body = new ArrayBuffer(0),
  mirror?: TableSnapshot,
) {
  const request = { method, url, body, mirror, language: language.peek(), newId: newTableId() };
  const reply = await askWorker({ request });
  // As with a lost reply from a server, a write then waits and is sent again.
  if (reply === "crashed" || reply === "storage_lost") throw new Error(reply);
  if (reply === "rules_killed_page" && method === "POST" && url.startsWith("/tables/")) {
    throw new Error(reply);
  }
  if (typeof reply === "string") return errorResponse(reply, t(reply));
  const { status, media } = reply;
  return new Response(reply.body || null, { status, headers: { "Content-Type": media } });
}

/** A table's event stream, which delivers other tabs' entries. */
export function phoneEvents(table: string, after: number, signal: AbortSignal): Response {
  const changes = new BroadcastChannel(CHANGES_CHANNEL);
  const stream = new ReadableStream<string>({
    start(controller) {
      const heartbeat = setInterval(() => controller.enqueue(":\n"), HEARTBEAT_MS);
      const cleanUp = () => {
        clearInterval(heartbeat);
        changes.close();
      };
      const sendNewEntries = async (): Promise<void> => {
        const reply = await askPhone("GET", `/tables/${table}/log?after=${after}`);
        if (!reply.ok) throw new Error(table);
        const { entries, next, table_status } = await reply.json();
        for (const entry of entries) {
          if (entry.revision <= after) continue;
          controller.enqueue(`data:${JSON.stringify({ ...entry, table_status })}\n\n`);
          after = entry.revision;
        }
        if (next) return sendNewEntries();
      };
      const abort = () => {
        cleanUp();
        controller.error(signal.reason);
      };
      changes.onmessage = ({ data }) => {
        if (data.table !== table) return;
        if (!data.ends) return sendNewEntries().catch(abort);
        cleanUp();
        controller.close();
      };
      signal.addEventListener("abort", abort);
      if (signal.aborted) abort();
      else sendNewEntries().catch(abort);
    },
  });
  return new Response(stream.pipeThrough(new TextEncoderStream()));
}
