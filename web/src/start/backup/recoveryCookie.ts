/** Safari clears a site's storage after a week without a visit, but not a server's cookie. */

import { computed, signal } from "@preact/signals";
import { api, unwrap } from "../../api/client";
import { HAS_SERVER } from "../../api/rulesWorker";
import { THIS_PHONE } from "../../api/transport";
import type { Schemas } from "../../api/types";
import { isStoredByLaterRelease } from "../../formats";
import {
  EVERYONE,
  isWatchKey,
  removedTables,
  type SavedTable,
  savedTables,
  storedSignal,
} from "../../storage";
import { mergeIntoPhoneBox, mergeRecentBoxes } from "../../table/box/savedBoxes";

const MAX_TOKENS = 500;
const RETRY_MS = 15_000;

/** This phone has no tables, and is waiting to learn whether the cookie has any. */
export const isRecovering = signal(HAS_SERVER && Object.keys(savedTables.peek()).length === 0);

/** This is cleared with the rest of the storage, so the boxes are requested once per clearing. */
const hasAskedForBoxes = storedSignal("boxes_recovered", false);

/** The cookie's size is limited. Each game's newest table goes first, because it has the box. */
function tokensToSave(): Record<string, string> {
  const serverTables = Object.entries(savedTables.value)
    .filter(([, { token }]) => token !== THIS_PHONE)
    .sort(([, a], [, b]) => b.opened - a.opened);
  const joined = serverTables.filter(([key]) => !isWatchKey(key));
  const newest = joined.filter(
    (table) => table === joined.find(([, b]) => b.game === table[1].game),
  );
  const wanted = [...newest, ...serverTables].slice(0, MAX_TOKENS);
  return Object.fromEntries(wanted.map(([key, { token }]) => [key, token]));
}

/** Changes whenever the cookie must be updated. */
const fingerprint = computed(() =>
  JSON.stringify([Object.entries(tokensToSave()).sort(), removedTables.value]),
);

function toSavedTable({ seat, touched, ...rest }: Schemas["RecoveredTable"]): SavedTable {
  return { ...rest, seat: seat.length > 1 ? EVERYONE : seat[0], opened: touched * 1000 };
}

async function syncCookie(): Promise<void> {
  const port = location.port || (location.protocol === "https:" ? "443" : "80");
  const { tables, boxes } = await unwrap(
    api().POST("/recoveries/{port}", {
      params: { path: { port } },
      body: {
        tokens: tokensToSave(),
        removed: removedTables.peek(),
        boxes: !hasAskedForBoxes.peek(),
      },
      // With the page's referrer policy, some browsers would omit the Origin header.
      referrerPolicy: "same-origin",
    }),
  );
  // The player may have removed a table during the request.
  const recovered = Object.entries(tables).filter(
    ([key]) => key in savedTables.peek() || !removedTables.peek().includes(key),
  );
  for (const [key, table] of recovered) {
    const saved = { ...toSavedTable(table), ...savedTables.peek()[key], token: table.token };
    savedTables.value = { ...savedTables.peek(), [key]: saved };
  }
  for (const game of new Set(recovered.map(([, table]) => table.game))) mergeRecentBoxes(game);
  for (const box of boxes) mergeIntoPhoneBox(box);
  hasAskedForBoxes.value = true;
}

let syncedFingerprint = "";
let queue = Promise.resolve();

async function syncIfChanged(): Promise<void> {
  const current = fingerprint.peek();
  try {
    if (syncedFingerprint !== current && !isStoredByLaterRelease.peek()) await syncCookie();
    syncedFingerprint = current;
  } catch {
    // The timer in `startCookieSync` retries.
  }
  isRecovering.value = false;
}

/** Sends one request at a time, or an older reply could overwrite the cookie. */
export function updateCookie(): Promise<void> {
  queue = queue.then(syncIfChanged);
  return queue;
}

export function startCookieSync(): void {
  if (!HAS_SERVER) return;
  fingerprint.subscribe(updateCookie);
  setInterval(() => document.hidden || updateCookie(), RETRY_MS);
  document.addEventListener("visibilitychange", updateCookie);
}
