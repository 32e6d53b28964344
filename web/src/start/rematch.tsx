/** A rematch begins as the new table's form, filled in from the finished table. */

import { useEffect } from "preact/hooks";
import { answer, api } from "../api/client";
import { THIS_PHONE } from "../api/transport";
import type { GameId, Schemas, State } from "../api/types";
import { UPLOAD_MS } from "../api/upload";
import { go } from "../route";
import { amendTable, savedTables } from "../storage";
import type { LoadGame } from "../table/model/gameUi";
import { seatAsAt } from "../table/people/lastNames";
import { accept, hear, rematchOf } from "../table/rematch/offers";
import { withKey } from "../ui/HostKey";
import { Waiting } from "../ui/Page";
import { useLoaded } from "../ui/useLoaded";
import { typeAhead } from "../ui/useTyped";
import { t } from "../words";
import { chooseDepth } from "./Depths";
import { startTable } from "./startTable";

/** The document describes an export as an import may give it, with fields left out. */
type Exported = { game: GameId; opening: State; state: State };

/** Resolves to the form's route. This phone's last form may have been for another table. */
async function fillForm(id: string, loadGame: LoadGame): Promise<string> {
  const token = savedTables.peek()[id]?.token;
  if (!token) throw new Error(t("not_joined"));
  // Only an export has the opening state.
  const asking = api(token, UPLOAD_MS).GET("/tables/{id}/export", { params: { path: { id } } });
  const { game, opening, state } = (await answer(asking)) as Exported;
  const ui = await loadGame(game);
  const form = `/new/${game}/${id}`;
  seatAsAt(state);
  chooseDepth(game, state.tracking);
  typeAhead(form, ui.setUpLike?.(state, opening) ?? {});
  return form;
}

export function FillingRematch({ id, loadGame }: { id: string; loadGame: LoadGame }) {
  const filling = useLoaded(() => fillForm(id, loadGame), [id]);
  useEffect(() => void (filling.value && go(filling.value, { replace: true })), [filling.value]);
  return <Waiting {...filling} />;
}

/**
 * Resolves to the new table's id. Null if the player has no key, or if another request got there
 * first: that table is then on offer, since it may not be set up as this one asks.
 */
export async function startRematch(
  id: string,
  request: Schemas["TableRequest"],
): Promise<string | null> {
  const token = savedTables.peek()[id]?.token;
  if (!token) throw new Error(t("not_joined"));
  if (token === THIS_PHONE) {
    if (rematchOf(id)) return null;
    const rematch = await startTable((key) => api(key).POST("/tables", { body: request }), true);
    amendTable(id, { rematch: rematch ?? undefined });
    return rematch;
  }
  const { game: _, ...setting } = request;
  return withKey(async (key) => {
    const body = { ...setting, key } as Schemas["RematchRequest"];
    const asking = api(token).POST("/tables/{id}/rematch", { params: { path: { id } }, body });
    const rematch = await answer(asking);
    hear(id, rematch);
    return (await asking).response.status === 201 ? accept(rematch, id) : null;
  });
}
