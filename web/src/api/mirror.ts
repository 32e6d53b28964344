/** A phone that has the server's own rules answers what needs only the open table's state. */

import { computed } from "@preact/signals";
import type { Mirrored } from "../phone/messages";
import { remembered } from "../storage";
import { askPhone } from "./phoneHost";
import { askWorker, rulesStage, savesData } from "./rules";

/** A worker that hangs must not hold up the outbox. */
const PATIENCE_MS = 5000;

const serversRules = remembered("servers_rules", "");
const isSameRelease = computed(() => serversRules.value === import.meta.env.VITE_RULES);

export const judgesHere = computed(() => isSameRelease.value && rulesStage.value === "ready");

let open: { id: string; view: () => Mirrored } | undefined;

export function noteRelease(reply: Response): Response {
  serversRules.value = reply.headers.get("Tablekeeper-Rules") ?? serversRules.peek();
  return reply;
}

/** Returns the function that stops it. */
export function mirror(id: string, view: () => Mirrored): () => void {
  const table = { id, view };
  open = table;
  if (isSameRelease.peek() && !savesData()) askWorker({ start: true });
  return () => {
    if (open === table) open = undefined;
  };
}

/** Null for a request that is the server's to answer, as is any that needs the log. */
export async function fromMirror(request: Request, url: string): Promise<Response | null> {
  const [, id] = url.match(/^\/tables\/(\w+)\/(options|checks|score)(\?|$)/) ?? [];
  if (!open || open.id !== id || !judgesHere.peek()) return null;
  const view = open.view();
  const body = await request.clone().arrayBuffer();
  const tooLate = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const asking = askPhone(request.method, url, body, view).catch(() => null);
  const reply = await Promise.race([asking, tooLate]);
  return reply?.ok ? reply : null;
}
