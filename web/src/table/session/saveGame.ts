import { answer, api } from "../../api/client";
import type { GameId } from "../../api/types";
import { saveFile } from "../../ui/files";

/** It needs no session, so it works for a table that fails to open. */
export async function saveGame(
  { id, token, game }: { id: string; token: string; game: GameId },
  route: "export" | "score.csv" = "export",
): Promise<void> {
  const request = { params: { path: { id } }, parseAs: "blob" } as const;
  const file = await answer(api(token).GET(`/tables/{id}/${route}`, request));
  // Swedish happens to write a local date in the ISO form.
  const date = new Date().toLocaleDateString("sv");
  saveFile(`${game}-${date}.${route === "export" ? "json" : "csv"}`, file);
}
