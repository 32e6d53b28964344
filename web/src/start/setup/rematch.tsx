/** A rematch opens the form for a new table, prefilled from the finished table. */

import { useEffect } from "preact/hooks";
import { api, unwrap } from "../../api/client";
import { THIS_PHONE } from "../../api/transport";
import type { GameId, Schemas, State } from "../../api/types";
import { UPLOAD_MS } from "../../api/upload";
import { navigate } from "../../route";
import { EVERYONE, savedTables, saveTable, updateSavedTable } from "../../storage";
import type { LoadGame } from "../../table/model/gameUi";
import { copySeating } from "../../table/people/lastPlayers";
import { joinRematch, rematchOf, setRematch } from "../../table/rematch/rematches";
import { prefillForms } from "../../ui/forms/useFormState";
import { withHostKey } from "../../ui/HostKey";
import { LoadingPage } from "../../ui/Page";
import { useLoaded } from "../../ui/useLoaded";
import { t } from "../../words";
import { chooseDepth } from "./DepthPicker";

/** The generated type is too loose: it describes an import, which may omit fields. */
type Exported = { game: GameId; opening: State; state: State };

/** Resolves to the form's route. It replaces any values from this phone's previous form. */
async function fillForm(id: string, loadGame: LoadGame): Promise<string> {
  const token = savedTables.peek()[id]?.token;
  if (!token) throw new Error(t("not_joined"));
  // Only an export has the opening state.
  const pending = api(token, UPLOAD_MS).GET("/tables/{id}/export", { params: { path: { id } } });
  const { game, opening, state } = (await unwrap(pending)) as Exported;
  const ui = await loadGame(game);
  const form = `/new/${game}/${id}`;
  copySeating(state);
  chooseDepth(game, state.tracking);
  prefillForms(form, { ...ui.prefillRematch?.(state, opening), hides_totals: state.hides_totals });
  return form;
}

export function PrepareRematch({ id, loadGame }: { id: string; loadGame: LoadGame }) {
  const formRoute = useLoaded(() => fillForm(id, loadGame), [id]);
  useEffect(
    () => void (formRoute.value && navigate(formRoute.value, { replace: true })),
    [formRoute.value],
  );
  return <LoadingPage {...formRoute} />;
}

/**
 * Resolves to the new table's id. Resolves to null if the player has no host key, or if a rematch
 * already exists. That rematch is then only offered, because its options may differ.
 */
export async function startRematch(
  id: string,
  request: Schemas["TableRequest"],
): Promise<string | null> {
  const token = savedTables.peek()[id]?.token;
  if (!token) throw new Error(t("not_joined"));
  const { game: _, ...setup } = request;
  const post = (key: string) => {
    const body = { ...setup, key } as Schemas["RematchRequest"];
    return api(token).POST("/tables/{id}/rematch", { params: { path: { id } }, body });
  };
  if (token === THIS_PHONE) {
    if (rematchOf(id)) return null;
    const rematch = (await unwrap(post(""))).id;
    saveTable(rematch, { token, seat: EVERYONE });
    updateSavedTable(id, { rematch });
    return rematch;
  }
  return withHostKey(async (key) => {
    const pending = post(key);
    const rematch = await unwrap(pending);
    setRematch(id, rematch);
    return (await pending).response.status === 201 ? joinRematch(rematch, id) : null;
  });
}
