/** This page's end of the worker that runs the rules. */

import { signal } from "@preact/signals";
import type { Replied, Stage, ToWorker, Trouble } from "../phone/messages";

/** `make site` builds the app for a host that has no Python. */
export const HAS_SERVER = import.meta.env.MODE !== "site";

export const rulesStage = signal<Stage | Trouble | "absent">("absent");
rulesStage.subscribe((stage) => document.documentElement.setAttribute("data-rules", `${stage}`));

let worker: Worker | undefined;
const waiting = new Set<(outcome: Replied | Trouble) => void>();

/** The next request starts a new one. */
function stop(trouble: Trouble): void {
  worker?.terminate();
  worker = undefined;
  rulesStage.value = trouble;
  for (const settle of waiting) settle(trouble);
}

function newWorker(): Worker {
  const made = new Worker(new URL("../phone/worker.ts", import.meta.url), { type: "module" });
  made.onmessage = ({ data }) => {
    rulesStage.value = data;
  };
  made.onerror = (event) => {
    event.preventDefault();
    stop(rulesStage.peek() === "ready" ? "crashed" : "rules_not_fetched");
  };
  return made;
}

export function askWorker(message: ToWorker): Promise<Replied | Trouble> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    const settle = (outcome: Replied | Trouble) => {
      waiting.delete(settle);
      port1.close();
      resolve(outcome);
    };
    waiting.add(settle);
    port1.onmessage = ({ data }) =>
      typeof data === "string" && data !== "storage_refused" ? stop(data as Trouble) : settle(data);
    worker ??= newWorker();
    worker.postMessage(message, [port2]);
  });
}

export function areRulesHere(): boolean {
  return ["kept", "starting", "ready"].includes(String(rulesStage.peek()));
}

export function savesData(): boolean {
  return Boolean((navigator as { connection?: { saveData?: boolean } }).connection?.saveData);
}

/** Nobody waits for this. A phone that saves data gets the rules only for a table of its own. */
export function fetchRulesAhead(): void {
  if (HAS_SERVER && savesData()) return;
  askWorker({ start: !HAS_SERVER });
}
