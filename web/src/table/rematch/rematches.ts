/** Polls for a finished table's rematch, and joins it. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { api, unwrap } from "../../api/client";
import { THIS_PHONE } from "../../api/transport";
import type { Schemas } from "../../api/types";
import { EVERYONE, isWatchKey, savedTables, saveTable, tableIdOf, watchKey } from "../../storage";

export type Rematch = Schemas["Rematch"];

const FAST_POLL_MS = 3000;
/** A tablet may be left on the end screen all night. */
const SLOW_POLL_MS = 20_000;
const SLOW_AFTER_MS = 15 * 60_000;

/** The server's last reply, by the old table's key on this phone. */
const rematches = signal<Record<string, Rematch | null>>({});

export function setRematch(key: string, rematch: Rematch | null): void {
  if (JSON.stringify(rematches.peek()[key] ?? null) === JSON.stringify(rematch)) return;
  rematches.value = { ...rematches.peek(), [key]: rematch };
}

export function rematchOf(key: string): Rematch | null {
  const id = savedTables.value[key]?.rematch;
  const local = id && savedTables.value[id];
  return local ? { id, names: local.names ?? [], seats: {} } : (rematches.value[key] ?? null);
}

export async function fetchRematch(key: string): Promise<void> {
  const token = savedTables.peek()[key]?.token;
  if (!token || token === THIS_PHONE) return;
  const [params, before] = [{ path: { id: tableIdOf(key) } }, rematches.peek()[key]];
  const { rematch } = await unwrap(api(token).GET("/tables/{id}/rematch", { params }));
  if (rematches.peek()[key] === before) setRematch(key, rematch);
}

/** Polls, because a rematch is not an entry and so is not in the event stream. */
export function useRematch(key: string | undefined): Rematch | null {
  useEffect(() => {
    if (!key) return;
    const began = Date.now();
    let timer: number;
    const poll = () => {
      clearTimeout(timer);
      if (document.hidden) return;
      fetchRematch(key).catch(() => {});
      timer = window.setTimeout(
        poll,
        Date.now() - began < SLOW_AFTER_MS ? FAST_POLL_MS : SLOW_POLL_MS,
      );
    };
    poll();
    document.addEventListener("visibilitychange", poll);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", poll);
    };
  }, [key]);
  return key ? rematchOf(key) : null;
}

/** A device that watched the old table also watches the rematch. */
export function rematchKey(rematch: Rematch, oldKey: string): string {
  return isWatchKey(oldKey) ? watchKey(rematch.id) : rematch.id;
}

/** Saves the rematch in this phone's list, with the same player's seat, and returns its key. */
export function joinRematch(rematch: Rematch, oldKey: string): string {
  const key = rematchKey(rematch, oldKey);
  const { token, game, seat = "" } = savedTables.peek()[oldKey] ?? {};
  if (!(key in savedTables.peek())) {
    const { names, seats } = rematch;
    saveTable(key, { token, game, names, seat: seat === EVERYONE ? seat : seats[seat] });
  }
  return key;
}
