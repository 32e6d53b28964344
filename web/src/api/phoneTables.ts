/** The tables that live on this phone, as a whole. */

import { heads } from "../phone/shelf";
import { EVERYONE, savedTables, saveTable } from "../storage";
import { answer, api } from "./client";
import { THIS_PHONE } from "./transport";
import type { GameId, State } from "./types";

/** It needs no rules. A copy that was left behind is not among them. */
export async function phoneTables(): Promise<{ id: string; game: GameId; names: string[] }[]> {
  return (await heads())
    .filter(([, { moved }]) => !moved)
    .map(([id, { game, state }]) => {
      const names = Object.values((JSON.parse(state) as State).players).map(({ name }) => name);
      return { id, game: game as GameId, names };
    });
}

/** A browser that is killed may lose its last writes to localStorage, where tables are listed. */
export async function relistPhoneTables(): Promise<void> {
  for (const { id, ...details } of await phoneTables()) {
    if (!savedTables.peek()[id]) saveTable(id, { token: THIS_PHONE, seat: EVERYONE, ...details });
  }
}

export function exportPhoneTable(id: string): Promise<Blob> {
  const request = { params: { path: { id } }, parseAs: "blob" } as const;
  return answer(api(THIS_PHONE).GET("/tables/{id}/export", request));
}

/** Makes a new table of an export, and resolves to its id. */
export async function importToPhone(file: Blob): Promise<string> {
  const request = { body: file as never, bodySerializer: () => file };
  const { id } = await answer(api(THIS_PHONE).POST("/imports", request));
  await relistPhoneTables();
  return id;
}
