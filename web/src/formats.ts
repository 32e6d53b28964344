/** Upgrades the data stored on this phone. */

import { signal } from "@preact/signals";
import { createStore, del, get, keys, update } from "idb-keyval";

/** This must match trackers/core/formats.py. */
export const FORMAT = 3;
const FORMAT_KEY = "tablekeeper.format";

type Box = { cards?: Record<string, unknown>; edited?: Record<string, number> };

/**
 * Format 2 stored private Guardians cards in the group's box, with an edit date. So every dated
 * card becomes private. It returns to the box when a table's log shows that it was revealed.
 */
function separatePrivateCards<B extends { guardians?: object }>(boxes: B): B {
  const { cards = {}, edited = {} } = (boxes.guardians ?? {}) as Box;
  const isDated = (id = "") => Object.hasOwn(cards, id) && `cards.${id}` in edited;
  if (!Object.keys(cards).some(isDated)) return boxes;
  const part = (dated: boolean): Box => ({
    cards: Object.fromEntries(Object.entries(cards).filter(([id]) => isDated(id) === dated)),
    edited: Object.fromEntries(
      Object.entries(edited).filter(([key]) => isDated(key.split(".")[1]) === dated),
    ),
  });
  return { ...boxes, guardians: part(false), guardians_private: part(true) };
}

/** Before format 3, a write had flags instead of a status. */
function upgradeWrite(old: Record<string, unknown>): object {
  const { id, seen, epoch, what = "", waited, kind = "move", move, anyway, heeded, deferred } = old;
  const { amendment, of, unsent, confirmed = true, check, problem, foreseen, stored } = old;
  // An old undo's text began with "Undo". An undo without `of` applies to the revision it had seen.
  const action =
    kind === "withdrawal"
      ? { kind: "undo", of }
      : { kind, move, anyway, heeded, deferred, amendment, ...(kind === "undo" && { what: "" }) };
  // A blocked move is checked again, and the player must review it before it is sent.
  const { detail = "" } = (problem ?? {}) as { detail?: string };
  const isMoveOrAmendment = kind === "move" || kind === "amendment";
  const blocked = { reason: isMoveOrAmendment ? "unchecked" : "problem", detail, reviewing: true };
  const needsReview = check || problem || !confirmed;
  const status = needsReview
    ? { is: confirmed || waited ? "blocked" : "editing", ...blocked }
    : { is: unsent && !stored ? "queued" : "sent" };
  return {
    id,
    seen,
    epoch,
    what,
    waited,
    ...action,
    status,
    preview: needsReview ? undefined : foreseen,
  };
}

type Backup = { boxes: object; tables: Record<string, { waiting: object[] }> };

/** Converts a phone's backup to the current format. */
export function upgradeBackup<C extends Backup>(contents: C, format: number): C {
  if (format >= 3) return contents;
  const tables = Object.entries(contents.tables).map(([key, table]) => [
    key,
    { ...table, waiting: table.waiting.map((write) => upgradeWrite({ ...write })) },
  ]);
  const boxes = separatePrivateCards(contents.boxes);
  return { ...contents, boxes, tables: Object.fromEntries(tables) };
}

/** The server's latest replies, for use offline. */
export const replyCache = createStore("tablekeeper.copies", "copies");

/** A catalogue that an earlier release cached may lack these lists. */
export const CATALOGUE_DEFAULTS = { counters: [], table_events: [] };

const BOXES_DATED_KEY = "tablekeeper.boxes_dated_since";

/**
 * Format 1 stored boxes without dates, and such a box may hold a correction from a deleted table.
 * So a value that was first entered before this time must only fill a gap.
 */
export function boxesDatedSince(): number {
  return Number(localStorage.getItem(BOXES_DATED_KEY));
}

/** While this is set, idb-keyval's default store still has cached replies of that format. */
const OLD_CACHE_FORMAT_KEY = "tablekeeper.copies_to_move";
const OLD_CACHE_KEY =
  /^((cards|words)\.(mars|guardians|insecta|godzilla)|table\.[0-9a-f]{16}(\.watch)?|offers\.[0-9a-f]{16}\.p\d)$/;

/** Other pages on the same host may use the default store too, even the key `games`. */
async function isOldCacheKey(key: IDBValidKey): Promise<boolean> {
  if (key !== "games") return OLD_CACHE_KEY.test(String(key));
  const games = (await get(key))?.games;
  return Array.isArray(games) && games.some((game) => game?.id === "insecta");
}

async function moveOldCache(): Promise<void> {
  const format = Number(localStorage.getItem(OLD_CACHE_FORMAT_KEY));
  if (!format || storedFormat() > FORMAT) return;
  for (const key of await keys()) {
    if (!(await isOldCacheKey(key))) continue;
    const old = await get(key);
    const copy = String(key).startsWith("table.") ? { ...old, log: [], clockOffset: 0 } : old;
    // Screens cannot show replies of format 1, so those are dropped.
    if (format > 1) await update(key, (newer) => newer ?? copy, replyCache);
    await del(key);
  }
  localStorage.removeItem(OLD_CACHE_FORMAT_KEY);
}

/** Each key is the format that its step produces. A step is safe to interrupt and run again. */
const STEPS: Record<number, () => void> = {
  2: () => {
    if (!localStorage.getItem("tablekeeper.boxes_seen")) return;
    localStorage.setItem(BOXES_DATED_KEY, JSON.stringify(Date.now()));
    localStorage.removeItem("tablekeeper.boxes_seen");
  },
  3: () => {
    const isFirstVisit = !Object.keys(localStorage).some((key) => key.startsWith("tablekeeper."));
    if (!isFirstVisit) localStorage.setItem(OLD_CACHE_FORMAT_KEY, String(storedFormat()));
    localStorage.removeItem("tablekeeper.mars.colony_tiles");
    localStorage.removeItem("tablekeeper.mars.honours");
    for (const [key, text] of Object.entries(localStorage)) {
      const old = key.startsWith("tablekeeper.outbox.") && JSON.parse(text);
      if (!Array.isArray(old)) continue;
      const saved = { writes: old.map(upgradeWrite), discarded: [], surprises: [] };
      localStorage.setItem(key, JSON.stringify(saved));
    }
    const boxes = localStorage.getItem("tablekeeper.boxes");
    if (!boxes) return;
    // Read the tables' logs again, to find the cards that were revealed.
    localStorage.removeItem("tablekeeper.boxes_read");
    localStorage.setItem(
      "tablekeeper.boxes",
      JSON.stringify(separatePrivateCards(JSON.parse(boxes))),
    );
  },
};

function storedFormat(): number {
  return Number(localStorage.getItem(FORMAT_KEY) ?? 1);
}

/** While this is true, nothing is read from or written to storage. Another tab may cause it. */
export const isStoredByLaterRelease = signal(storedFormat() > FORMAT);
addEventListener("storage", () => {
  if (storedFormat() > FORMAT) isStoredByLaterRelease.value = true;
});

if (storedFormat() < FORMAT) {
  for (let format = storedFormat() + 1; format <= FORMAT; format++) STEPS[format]?.();
  localStorage.setItem(FORMAT_KEY, String(FORMAT));
}

/** The asynchronous part of the upgrade. If it fails, the next visit continues it. */
export const cacheUpgrade = moveOldCache().catch(console.warn);
