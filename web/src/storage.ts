import { type Signal, signal } from "@preact/signals";
import type { GameId } from "./api/types";
import { isStoredByLaterRelease } from "./formats";

const PREFIX = "tablekeeper.";

/** Something could not be remembered, and lasts only as long as the page. */
export const isStorageFull = signal(false);

/** `refresh` takes in another tab's change at once. A tab that was asleep may not have heard of it. */
export type StoredSignal<T> = Signal<T> & { refresh(): void };

/** A signal that this phone remembers, and that other tabs share. */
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
  // The event's own value may be outdated by now, and would be written back over the newer one.
  addEventListener("storage", (event) => event.key === key && refresh());
  return Object.assign(stored, { refresh });
}

export function readAllStored(): [name: string, value: unknown][] {
  return Object.entries(localStorage)
    .filter(([key]) => key.startsWith(PREFIX))
    .map(([key, text]) => [key.slice(PREFIX.length), JSON.parse(text)]);
}

/** What is stored at this moment. A signal hears of another tab's change a little later. */
export function readStored<T>(name: string): T | null {
  return isStoredByLaterRelease.peek()
    ? null
    : JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
}

/** For what must survive a reload. Its signal hears of it as it would from another tab. */
export function storeOrThrow(name: string, value: unknown): void {
  const [key, newValue] = [PREFIX + name, JSON.stringify(value)];
  localStorage.setItem(key, newValue);
  dispatchEvent(new StorageEvent("storage", { key, newValue }));
}

/** Whether it was stored. */
export function storeIfUnset(name: string, value: unknown): boolean {
  if (localStorage.getItem(PREFIX + name) !== null) return false;
  storeOrThrow(name, value);
  return true;
}

/** The seat of a phone that is passed round the table. */
export const EVERYONE = "everyone";

/** How a game stood when this phone last heard. `totals` and `winners` go by place in `names`. */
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
  /** The revision up to which its player has been told of attacks. */
  told?: number;
  /** The table to which this phone moved the game. */
  movedTo?: string;
  /** Its host last said that it is closed for a transfer. */
  isClosed?: boolean;
  /** The table that follows it, where both live on this phone. */
  rematch?: string;
  glance?: TableProgress;
  isCreators?: boolean;
  /** The server last said that it has no such table for this token. */
  isGone?: boolean;
}

export function isClosedCopy({ movedTo, isClosed }: SavedTable): boolean {
  return Boolean(movedTo || isClosed);
}

const WATCH = ".watch";

/** A table's key on this phone is its id. A watch link has a key of its own. */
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

/** The last that the player removed, which the server's cookie is not to bring back. */
export const removedTables = storedSignal<string[]>("removed", []);

/** So that the list of tables and the results need not wait for a server. */
export const gameNames = storedSignal<Record<string, string>>("game_names", {});

/** The results themselves are in a database that the first screen does not open. */
export const hasResults = storedSignal("has_results", false);

export function saveTable(id: string, details: Partial<SavedTable>): void {
  const saved = { token: "", ...savedTables.peek()[id], ...details, opened: Date.now() };
  savedTables.value = { ...savedTables.peek(), [id]: saved };
}

/** Unlike saving, this neither moves a table up the list nor brings back one that was removed. */
export function updateSavedTable(id: string, details: Partial<SavedTable>): void {
  const old = savedTables.peek()[id];
  if (!old || JSON.stringify({ ...old, ...details }) === JSON.stringify(old)) return;
  savedTables.value = { ...savedTables.peek(), [id]: { ...old, ...details } };
}
