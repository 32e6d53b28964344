/** Starts the worker that runs the rules, and sends it messages. */

import { signal } from "@preact/signals";
import {
  type Failure,
  type Reply,
  STORAGE_LOST,
  type Stage,
  type ToWorker,
} from "../phone/messages";
import { storedSignal } from "../storage";

/** `make site` builds the app for a host that has no Python. */
export const HAS_SERVER = import.meta.env.MODE !== "site";

/** True while a visible page starts the rules. It stays true only if that page is killed. */
const isStarting = storedSignal("starting_rules", false);

export const rulesStage = signal<Stage | Failure | "absent">(
  isStarting.peek() ? "rules_killed_page" : "absent",
);
rulesStage.subscribe((stage) => document.documentElement.setAttribute("data-rules", `${stage}`));

function updateStartFlag(isVisible = !document.hidden): void {
  if (rulesStage.peek() === "rules_killed_page") return;
  isStarting.value = isVisible && rulesStage.peek() === "starting";
}
rulesStage.subscribe(() => updateStartFlag());
// A page that is closed, or that the phone ends in the background, was not killed by the rules.
document.addEventListener("visibilitychange", () => updateStartFlag());
addEventListener("pagehide", () => updateStartFlag(false));

/** After a start that killed the page, only the player may ask for another. */
export function allowRules(): void {
  if (rulesStage.peek() === "rules_killed_page") rulesStage.value = "absent";
}

// The flag may have been set by another tab, whose start has now finished.
isStarting.subscribe((value) => value || allowRules());

const mayPrune = !navigator.serviceWorker?.controller;
let worker: Worker | undefined;
const pending = new Set<(outcome: Reply | Failure) => void>();

/** The next request starts a new worker. */
function stop(failure: Failure): void {
  worker?.terminate();
  worker = undefined;
  rulesStage.value = failure;
  for (const settle of pending) settle(failure);
}

function newWorker(): Worker {
  const created = new Worker(new URL("../phone/worker.ts", import.meta.url), { type: "module" });
  created.onmessage = ({ data }) => {
    rulesStage.value = data;
  };
  created.onerror = (event) => {
    event.preventDefault();
    stop(rulesStage.peek() === "ready" ? "crashed" : "rules_not_fetched");
  };
  return created;
}

export function askWorker(message: ToWorker): Promise<Reply | Failure> {
  if (rulesStage.peek() === "rules_killed_page") return Promise.resolve("rules_killed_page");
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    const settle = (outcome: Reply | Failure) => {
      pending.delete(settle);
      port1.close();
      resolve(outcome);
    };
    pending.add(settle);
    port1.onmessage = ({ data }: MessageEvent<Reply | Failure>) => {
      if (data === "storage_lost") dispatchEvent(new Event(STORAGE_LOST));
      if (typeof data === "string" && !data.startsWith("storage_")) stop(data);
      else settle(data);
    };
    worker ??= newWorker();
    worker.postMessage({ ...message, mayPrune }, [port2]);
  });
}

export function areRulesDownloaded(): boolean {
  return ["downloaded", "starting", "ready"].includes(String(rulesStage.peek()));
}

export function isDataSaverOn(): boolean {
  return Boolean((navigator as { connection?: { saveData?: boolean } }).connection?.saveData);
}

/** Runs in the background. In data saver mode, only a table on this phone downloads the rules. */
export function prefetchRules(): void {
  if (HAS_SERVER && isDataSaverOn()) return;
  askWorker({ start: !HAS_SERVER });
}
