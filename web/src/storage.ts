import { type Signal, signal } from "@preact/signals";
import type { GameId } from "./api/types";
import { isStoredByLaterRelease } from "./formats";

/** Something could not be remembered, and lasts only as long as the page. */
export const isStorageFull = signal(false);

/** A signal that this phone remembers, and that other tabs share. */
export function remembered<T>(name: string, initial: T): Signal<T> {
  const key = `tablekeeper.${name}`;
  const parse = (text: string | null): T =>
    text === null || isStoredByLaterRelease.peek() ? initial : JSON.parse(text);
  const kept = signal(parse(localStorage.getItem(key)));
  kept.subscribe((value) => {
    if (isStoredByLaterRelease.peek()) return;
    try {
      if (JSON.stringify(value) === JSON.stringify(initial)) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify(value));
    } catch {
      isStorageFull.value = true;
    }
  });
  addEventListener("storage", (event) => {
    if (event.key === key) kept.value = parse(event.newValue);
  });
  return kept;
}

/** The seat of a phone that is passed round the table. */
export const EVERYONE = "everyone";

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
}

export const savedTables = remembered<Record<string, SavedTable>>("tables", {});

export function saveTable(id: string, details: Partial<SavedTable>): void {
  const saved = { token: "", ...savedTables.peek()[id], ...details, opened: Date.now() };
  savedTables.value = { ...savedTables.peek(), [id]: saved };
}
