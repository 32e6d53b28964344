/** Starts the worker that runs the rules, and sends it messages. */

import { signal } from "@preact/signals";
import {
  type Replied,
  STORAGE_LOST,
  type Stage,
  type ToWorker,
  type Trouble,
} from "../phone/messages";
import { storedSignal } from "../storage";

/** `make site` builds the app for a host that has no Python. */
export const HAS_SERVER = import.meta.env.MODE !== "site";

/** True while a visible page starts the rules. It stays true only if that page is killed. */
const isStarting = storedSignal("starting_rules", false);

export const rulesStage = signal<Stage | Trouble | "absent">(
  isStarting.peek() ? "rules_killed_page" : "absent",
);
rulesStage.subscribe((stage) => document.documentElement.setAttribute("data-rules", `${stage}`));

function noteStart(isVisible = !document.hidden): void {
  if (rulesStage.peek() === "rules_killed_page") return;
  isStarting.value = isVisible && rulesStage.peek() === "starting";
}
rulesStage.subscribe(() => noteStart());
// A page that is closed, or that the phone ends in the background, was not killed by the rules.
document.addEventListener("visibilitychange", () => noteStart());
addEventListener("pagehide", () => noteStart(false));

/** After a start that killed the page, only the player may ask for another. */
export function allowRules(): void {
  if (rulesStage.peek() === "rules_killed_page") rulesStage.value = "absent";
}

// The flag may have been set by another tab, whose start has now finished.
isStarting.subscribe((is) => is || allowRules());

const prunes = !navigator.serviceWorker?.controller;
let worker: Worker | undefined;
const waiting = new Set<(outcome: Replied | Trouble) => void>();

/** The next request starts a new worker. */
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
  if (rulesStage.peek() === "rules_killed_page") return Promise.resolve("rules_killed_page");
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    const settle = (outcome: Replied | Trouble) => {
      waiting.delete(settle);
      port1.close();
      resolve(outcome);
    };
    waiting.add(settle);
    port1.onmessage = ({ data }: MessageEvent<Replied | Trouble>) => {
      if (data === "storage_lost") dispatchEvent(new Event(STORAGE_LOST));
      if (typeof data === "string" && !data.startsWith("storage_")) stop(data);
      else settle(data);
    };
    worker ??= newWorker();
    worker.postMessage({ ...message, prunes }, [port2]);
  });
}

export function areRulesHere(): boolean {
  return ["kept", "starting", "ready"].includes(String(rulesStage.peek()));
}

export function savesData(): boolean {
  return Boolean((navigator as { connection?: { saveData?: boolean } }).connection?.saveData);
}

/** Runs in the background. In data saver mode, only a table on this phone downloads the rules. */
export function fetchRulesAhead(): void {
  if (HAS_SERVER && savesData()) return;
  askWorker({ start: !HAS_SERVER });
}
