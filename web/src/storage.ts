import { type Signal, signal } from "@preact/signals";
import type { GameId } from "./api/types";
import { isStoredByLaterRelease } from "./formats";

const PREFIX = "tablekeeper.";

/** True after a value could not be stored. That value is lost when the page closes. */
export const isStorageFull = signal(false);

/** `refresh` reads the stored value again. A sleeping tab may have missed a storage event. */
export type StoredSignal<T> = Signal<T> & { refresh(): void };

/** A signal that is stored in localStorage and shared between tabs. */
export function storedSignal<T>(name: string, initial: T): StoredSignal<T> {
  const key = PREFIX + name;
  let text = localStorage.getItem(key);
  const parse = (): T =>
    text === null || isStoredByLaterRelease.peek() ? initial : JSON.parse(text);
  const stored = signal(parse());
  stored.subscribe((value) => {
    if (isStoredByLaterRelease.peek()) return;
    const json = JSON.stringify(value);
    const next = json === JSON.stringify(initial) ? null : json;
    try {
      if (next === null) localStorage.removeItem(key);
      else localStorage.setItem(key, next);
      text = next;
    } catch {
      isStorageFull.value = true;
    }
  });
  const refresh = () => {
    if (localStorage.getItem(key) === text) return;
    text = localStorage.getItem(key);
    stored.value = parse();
  };
  // Ignore the event's value: it may be outdated, and would overwrite a newer one.
  addEventListener("storage", (event) => event.key === key && refresh());
  return Object.assign(stored, { refresh });
}

export function readAllStored(): [name: string, value: unknown][] {
  return Object.entries(localStorage)
    .filter(([key]) => key.startsWith(PREFIX))
    .map(([key, text]) => [key.slice(PREFIX.length), JSON.parse(text)]);
}

/** Reads storage directly. A signal gets another tab's change only after a delay. */
export function readStored<T>(name: string): T | null {
  return isStoredByLaterRelease.peek()
    ? null
    : JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
}

/** For a value that must survive a reload. The event updates this tab's signal. */
export function storeOrThrow(name: string, value: unknown): void {
  const [key, newValue] = [PREFIX + name, JSON.stringify(value)];
  localStorage.setItem(key, newValue);
  dispatchEvent(new StorageEvent("storage", { key, newValue }));
}

export function removeStored(name: string): void {
  localStorage.removeItem(PREFIX + name);
  dispatchEvent(new StorageEvent("storage", { key: PREFIX + name }));
}

/** Returns whether the value was stored. */
export function storeIfUnset(name: string, value: unknown): boolean {
  if (localStorage.getItem(PREFIX + name) !== null) return false;
  storeOrThrow(name, value);
  return true;
}

/** The seat of a phone that all the players share. */
export const EVERYONE = "everyone";

/** A table's last known progress. `totals` follows `names`, and `winners` are indexes into it. */
export interface TableProgress {
  round: number;
  result?: { totals: number[]; winners: number[] };
}

export interface SavedTable {
  token: string;
  game?: GameId;
  names?: string[];
  seat?: string;
  opened: number;
  /** The player has been notified of attacks up to this revision. */
  told?: number;
  /** The table to which this phone transferred the game. */
  movedTo?: string;
  /** The host last reported that the table is closed for a transfer. */
  isClosed?: boolean;
  /** The id of the rematch, if both tables are hosted on this phone. */
  rematch?: string;
  glance?: TableProgress;
  isCreators?: boolean;
  /** The server last answered 404 for this table and token. */
  isGone?: boolean;
}

export function isClosedCopy({ movedTo, isClosed }: SavedTable): boolean {
  return Boolean(movedTo || isClosed);
}

const WATCH = ".watch";

/** A table is saved under its id. A watch link to the same table gets a different key. */
export function watchKey(id: string): string {
  return id + WATCH;
}

export function isWatchKey(key: string): boolean {
  return key.endsWith(WATCH);
}

export function tableIdOf(key: string): string {
  return key.replace(WATCH, "");
}

export const savedTables = storedSignal<Record<string, SavedTable>>("tables", {});

/** The keys of recently removed tables, which the recovery cookie must not restore. */
export const removedTables = storedSignal<string[]>("removed", []);

/** Cached, so that the table list and the results can be shown offline. */
export const gameNames = storedSignal<Record<string, string>>("game_names", {});

/** Lets the first screen know of results without opening their database. */
export const hasResults = storedSignal("has_results", false);

export function saveTable(id: string, details: Partial<SavedTable>): void {
  const saved = { token: "", ...savedTables.peek()[id], ...details, opened: Date.now() };
  savedTables.value = { ...savedTables.peek(), [id]: saved };
}

/** Unlike `saveTable`, this does not change the list's order or restore a removed table. */
export function updateSavedTable(id: string, details: Partial<SavedTable>): void {
  const old = savedTables.peek()[id];
  if (!old || JSON.stringify({ ...old, ...details }) === JSON.stringify(old)) return;
  savedTables.value = { ...savedTables.peek(), [id]: { ...old, ...details } };
}
