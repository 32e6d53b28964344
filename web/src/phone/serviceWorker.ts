/** The part of the service worker that stores the rules. Workbox generates the rest. */

import { download, hasAllRules, hasAnyRules, LOADER, prune, storedLoader } from "./rulesFiles";
import { listHeads } from "./tableStore";

/** TypeScript's types for a service worker cannot be used together with those for a page. */
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const registration: ServiceWorkerRegistration;
declare function addEventListener(type: string, listener: (event: WorkerEvent) => void): void;

async function usesRules(): Promise<boolean> {
  return (await hasAnyRules()) || (await listHeads()).length > 0;
}

/** A new release may take over when the phone is offline, so it installs only with its rules. */
async function install(): Promise<void> {
  if (!registration.active || !(await usesRules().catch(() => false))) return;
  await download();
  if (!(await hasAllRules())) throw new Error("The rules could not be stored.");
}

/** A newer release may have stored its files already, and will prune when it activates. */
async function activate(): Promise<void> {
  if (!registration.installing && !registration.waiting) await prune();
}

/** A script can be imported only by URL, so the stored loader is served here. */
async function serveLoader(request: Request): Promise<Response> {
  const stored = await storedLoader();
  const headers = { "Content-Type": "text/javascript" };
  return stored ? new Response(stored, { headers }) : fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate().catch(console.warn)));
addEventListener("fetch", (event) => {
  if (event.request.url === LOADER) event.respondWith(serveLoader(event.request));
});
