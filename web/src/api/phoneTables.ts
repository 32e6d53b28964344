/** Lists, exports and imports the tables that this phone hosts. */

import { isIncoming, listHeads } from "../phone/tableStore";
import { EVERYONE, savedTables, saveTable, updateSavedTable } from "../storage";
import { api, unwrap } from "./client";
import { THIS_PHONE } from "./transport";
import type { GameId, State } from "./types";
import { importRequest } from "./upload";

/** Repairs the list of tables: a killed browser may lose its last writes to localStorage. */
export async function relistPhoneTables(): Promise<void> {
  for (const [id, head] of await listHeads()) {
    if (isIncoming(id, head)) continue;
    if (!savedTables.peek()[id]) {
      const names = Object.values((JSON.parse(head.state) as State).players).map(
        ({ name }) => name,
      );
      saveTable(id, { token: THIS_PHONE, seat: EVERYONE, game: head.game as GameId, names });
    }
    updateSavedTable(id, { isClosed: head.moved || undefined });
  }
}

export function exportPhoneTable(id: string): Promise<Blob> {
  const request = { params: { path: { id } }, parseAs: "blob" } as const;
  return unwrap(api(THIS_PHONE).GET("/tables/{id}/export", request));
}

/** Makes a new table of an export, and resolves to its id. */
export async function importToPhone(file: Blob, isClosed = false): Promise<string> {
  const { id } = await unwrap(importRequest(file)(THIS_PHONE));
  if (isClosed) {
    await unwrap(api(THIS_PHONE).PUT("/tables/{id}/departure", { params: { path: { id } } }));
  }
  await relistPhoneTables();
  return id;
}
