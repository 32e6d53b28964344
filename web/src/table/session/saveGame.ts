import { api, unwrap } from "../../api/client";
import type { GameId } from "../../api/types";
import { showError } from "../../ui/ErrorSheet";
import { saveFile } from "../../ui/files";

/** Downloads a table's file. It needs no session, so it works if the table fails to open. */
export function saveGame(
  { id, token, game }: { id: string; token: string; game: GameId },
  route: "export" | "score.csv" = "export",
): void {
  const request = { params: { path: { id } }, parseAs: "blob" } as const;
  // Swedish happens to write a local date in the ISO form.
  const date = new Date().toLocaleDateString("sv");
  const name = `${game}-${date}.${route === "export" ? "json" : "csv"}`;
  unwrap(api(token).GET(`/tables/{id}/${route}`, request)).then(
    (file) => saveFile(name, file),
    showError,
  );
}
