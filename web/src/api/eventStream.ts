import { headers } from "./client";
import { API_ROOT, send } from "./transport";
import type { Entry } from "./types";

/** Longer than two of the server's heartbeats. */
const SILENCE_MS = 35_000;

/**
 * Yields a table's entries until the stream ends or falls silent.
 * It is an ordinary request because EventSource cannot send a token.
 */
export async function* streamEntries(
  table: { id: string; token: string; epoch: string; after: number },
  controller: AbortController,
): AsyncGenerator<Entry> {
  let watchdog = setTimeout(() => controller.abort(), SILENCE_MS);
  try {
    const query = `status=true&epoch=${table.epoch}&after=${table.after}`;
    const url = `${API_ROOT}/tables/${table.id}/events?${query}`;
    const response = await send(
      new Request(url, { headers: headers(table.token) }),
      controller.signal,
    );
    if (!response.ok || !response.body) return;
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let partialLine = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => controller.abort(), SILENCE_MS);
      const lines = (partialLine + chunk.value).split("\n");
      partialLine = lines.pop() ?? "";
      for (const line of lines) if (line.startsWith("data:")) yield JSON.parse(line.slice(5));
    }
  } finally {
    clearTimeout(watchdog);
  }
}
