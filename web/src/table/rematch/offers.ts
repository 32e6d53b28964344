/** Polls for a finished table's rematch, and joins it. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { answer, api } from "../../api/client";
import { THIS_PHONE } from "../../api/transport";
import type { Schemas } from "../../api/types";
import { EVERYONE, isWatchKey, savedTables, saveTable, tableIdOf, watchKey } from "../../storage";

export type Rematch = Schemas["Rematch"];

const OFTEN_MS = 3000;
/** A tablet may be left on the end screen all night. */
const SELDOM_MS = 20_000;
const OFTEN_FOR_MS = 15 * 60_000;

/** The server's last reply, by the old table's key on this phone. */
const heard = signal<Record<string, Rematch | null>>({});

export function hear(key: string, rematch: Rematch | null): void {
  if (JSON.stringify(heard.peek()[key] ?? null) === JSON.stringify(rematch)) return;
  heard.value = { ...heard.peek(), [key]: rematch };
}

export function rematchOf(key: string): Rematch | null {
  const id = savedTables.value[key]?.rematch;
  const own = id && savedTables.value[id];
  return own ? { id, names: own.names ?? [], seats: {} } : (heard.value[key] ?? null);
}

export async function askForRematch(key: string): Promise<void> {
  const token = savedTables.peek()[key]?.token;
  if (!token || token === THIS_PHONE) return;
  const [params, before] = [{ path: { id: tableIdOf(key) } }, heard.peek()[key]];
  const { rematch } = await answer(api(token).GET("/tables/{id}/rematch", { params }));
  if (heard.peek()[key] === before) hear(key, rematch);
}

/** Polls, because a rematch is not an entry and so is not in the event stream. */
export function useRematch(key: string | undefined): Rematch | null {
  useEffect(() => {
    if (!key) return;
    const began = Date.now();
    let timer: number;
    const ask = () => {
      clearTimeout(timer);
      if (document.hidden) return;
      askForRematch(key).catch(() => {});
      timer = window.setTimeout(ask, Date.now() - began < OFTEN_FOR_MS ? OFTEN_MS : SELDOM_MS);
    };
    ask();
    document.addEventListener("visibilitychange", ask);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", ask);
    };
  }, [key]);
  return key ? rematchOf(key) : null;
}

/** A device that watched the old table also watches the rematch. */
export function keyOf(rematch: Rematch, oldKey: string): string {
  return isWatchKey(oldKey) ? watchKey(rematch.id) : rematch.id;
}

/** Saves the rematch in this phone's list, with the same player's seat, and returns its key. */
export function accept(rematch: Rematch, oldKey: string): string {
  const key = keyOf(rematch, oldKey);
  const { token, game, seat = "" } = savedTables.peek()[oldKey] ?? {};
  if (!(key in savedTables.peek())) {
    const { names, seats } = rematch;
    saveTable(key, { token, game, names, seat: seat === EVERYONE ? seat : seats[seat] });
  }
  return key;
}
