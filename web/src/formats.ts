/** What this phone has stored names its format. Only the formats files know an old shape. */

import { signal } from "@preact/signals";
import { createStore, del, get, keys, update } from "idb-keyval";

/** As in trackers/core/formats.py. */
export const FORMAT = 3;
const FORMAT_KEY = "tablekeeper.format";

type Box = { cards?: Record<string, unknown>; edited?: Record<string, number> };

/**
 * Format 2 kept Guardians cards that were typed in private in the group's box, dated like any other.
 * So every dated card becomes private, and returns to the box when a table is found to have it.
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

/** Until format 3, a waiting entry's status followed from its flags. */
function upgradeWrite(old: Record<string, unknown>): object {
  const { id, seen, epoch, what = "", waited, kind = "move", move, anyway, heeded, deferred } = old;
  const { amendment, of, unsent, confirmed = true, check, problem, foreseen, stored } = old;
  // An undo's words began with "Undo". One that names no entry takes back what it had seen.
  const action =
    kind === "withdrawal"
      ? { kind: "undo", of }
      : { kind, move, anyway, heeded, deferred, amendment, ...(kind === "undo" && { what: "" }) };
  // A move that was held up is judged afresh, but is not sent without a look.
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

/** The contents of a phone's backup, in today's format. */
export function upgradeBackup<C extends Backup>(contents: C, format: number): C {
  if (format >= 3) return contents;
  const tables = Object.entries(contents.tables).map(([key, table]) => [
    key,
    { ...table, waiting: table.waiting.map((write) => upgradeWrite({ ...write })) },
  ]);
  const boxes = separatePrivateCards(contents.boxes);
  return { ...contents, boxes, tables: Object.fromEntries(tables) };
}

/** Copies of the server's replies, for when it cannot be reached. */
export const replyCache = createStore("tablekeeper.copies", "copies");

/** While it is set, copies of that format are left in idb-keyval's default store. */
const OLD_CACHE_FORMAT_KEY = "tablekeeper.copies_to_move";
const OLD_CACHE_KEY =
  /^((cards|words)\.(mars|guardians|insecta|godzilla)|table\.[0-9a-f]{16}(\.watch)?|offers\.[0-9a-f]{16}\.p\d)$/;

/** The host's other pages may use that store too, even the key `games`. */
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
    // Format 1's are in shapes that no screen can show, and are fetched afresh.
    if (format > 1) await update(key, (newer) => newer ?? copy, replyCache);
    await del(key);
  }
  localStorage.removeItem(OLD_CACHE_FORMAT_KEY);
}

/** The step to each format that needs one. Any of them may be cut short and run again. */
const STEPS: Record<number, () => void> = {
  2: () => {
    if (!localStorage.getItem("tablekeeper.boxes_seen")) return;
    localStorage.setItem("tablekeeper.boxes_dated_since", JSON.stringify(Date.now()));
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
    // The tables' logs are read again, for the cards that they have shown.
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

/** Then nothing that is stored is read or written. Another tab may bring this about. */
export const isStoredByLaterRelease = signal(storedFormat() > FORMAT);
addEventListener("storage", () => {
  if (storedFormat() > FORMAT) isStoredByLaterRelease.value = true;
});

if (storedFormat() < FORMAT) {
  for (let format = storedFormat() + 1; format <= FORMAT; format++) STEPS[format]?.();
  localStorage.setItem(FORMAT_KEY, String(FORMAT));
}

/** What cannot be done at once. If it fails, the next visit carries on. */
export const cacheUpgrade = moveOldCache().catch(console.warn);
