/** A phone with the same rules as the server judges a served table's moves itself. */

import { computed } from "@preact/signals";
import { storedSignal } from "../storage";
import { askPhone } from "./phoneHost";
import { askWorker, rulesStage, savesData } from "./rules";
import type { Check, Schemas } from "./types";

type View = Schemas["TableView"];

/** A worker that hangs must not block the outbox. */
const PATIENCE_MS = 5000;

const serversRules = storedSignal("servers_rules", "");
const isSameRelease = computed(() => serversRules.value === import.meta.env.VITE_RULES);

export const judgesHere = computed(() => isSameRelease.value && rulesStage.value === "ready");

let open: { id: string; view: () => View } | undefined;

export function noteRelease(reply: Response): Response {
  serversRules.value = reply.headers.get("Tablekeeper-Rules") ?? serversRules.peek();
  return reply;
}

/** Answers requests about this table locally. Returns a function that stops this. */
export function mirror(id: string, view: () => View): () => void {
  const table = { id, view };
  open = table;
  if (isSameRelease.peek() && !savesData()) askWorker({ start: true });
  return () => {
    if (open === table) open = undefined;
  };
}

async function askMirror(view: View, route: string, body?: object): Promise<Response | null> {
  const { id, game, epoch, revision, device } = view;
  const mirrored = { game, epoch, revision, device, state: JSON.stringify(view.state) };
  const bytes = body && (new TextEncoder().encode(JSON.stringify(body)).buffer as ArrayBuffer);
  const tooLate = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const asking = askPhone(body ? "POST" : "GET", `/tables/${id}/${route}`, bytes, mirrored);
  const reply = await Promise.race([asking.catch(() => null), tooLate]);
  return reply?.ok ? reply : null;
}

/** Null if the server must answer, such as for a request that needs the log. */
export async function fromMirror(url: string): Promise<Response | null> {
  const [, id, route] = url.match(/^\/tables\/(\w+)\/((?:options|score)(?:\?.*)?)$/) ?? [];
  return open && open.id === id && route && judgesHere.peek()
    ? askMirror(open.view(), route)
    : null;
}

/** Judges a move in the view's state, which need not be in the log. */
export async function judgeHere(view: View, { move, anyway }: Schemas["TableCheckRequest"]) {
  const reply = await askMirror({ ...view, revision: 0 }, "checks", { move, anyway });
  return (await reply?.json()) as Check | undefined;
}
