/** A phone with the same rules as the server judges a served table's moves itself. */

import { computed } from "@preact/signals";
import { storedSignal } from "../storage";
import { askPhone } from "./phoneHost";
import { askWorker, isDataSaverOn, rulesStage } from "./rulesWorker";
import type { Check, Schemas } from "./types";

type View = Schemas["TableView"];

/** A worker that hangs must not block the outbox. */
const TIMEOUT_MS = 5000;

const serverRules = storedSignal("servers_rules", "");
const isSameRelease = computed(() => serverRules.value === import.meta.env.VITE_RULES);

export const hasLocalRules = computed(() => isSameRelease.value && rulesStage.value === "ready");

let openTable: { id: string; view: () => View } | undefined;

export function recordServerRules(reply: Response): Response {
  serverRules.value = reply.headers.get("Tablekeeper-Rules") ?? serverRules.peek();
  return reply;
}

/** Answers requests about this table locally. Returns a function that stops this. */
export function startLocalChecks(id: string, view: () => View): () => void {
  const table = { id, view };
  openTable = table;
  if (isSameRelease.peek() && !isDataSaverOn()) askWorker({ start: true });
  return () => {
    if (openTable === table) openTable = undefined;
  };
}

async function askLocalRules(view: View, route: string, body?: object): Promise<Response | null> {
  const { id, game, epoch, revision, device } = view;
  const snapshot = { game, epoch, revision, device, state: JSON.stringify(view.state) };
  const bytes = body && (new TextEncoder().encode(JSON.stringify(body)).buffer as ArrayBuffer);
  const timeout = new Promise<null>((resolve) => setTimeout(resolve, TIMEOUT_MS, null));
  const request = askPhone(body ? "POST" : "GET", `/tables/${id}/${route}`, bytes, snapshot);
  const reply = await Promise.race([request.catch(() => null), timeout]);
  return reply?.ok ? reply : null;
}

/** Null if the server must answer, such as for a request that needs the log. */
export async function answerLocally(url: string): Promise<Response | null> {
  const [, id, route] = url.match(/^\/tables\/(\w+)\/((?:options|score)(?:\?.*)?)$/) ?? [];
  return openTable && openTable.id === id && route && hasLocalRules.peek()
    ? askLocalRules(openTable.view(), route)
    : null;
}

/** Judges a move in the view's state, which need not be in the log. */
export async function judgeLocally(view: View, { move, anyway }: Schemas["TableCheckRequest"]) {
  const reply = await askLocalRules({ ...view, revision: 0 }, "checks", { move, anyway });
  return (await reply?.json()) as Check | undefined;
}
