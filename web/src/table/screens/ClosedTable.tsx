/** The screens for a table that was deleted or transferred. */

import { useEffect, useState } from "preact/hooks";
import { answer } from "../../api/client";
import { navigate } from "../../route";
import { savedTables, saveTable } from "../../storage";
import { DeleteSheet } from "../../ui/DeleteSheet";
import { showError } from "../../ui/ErrorSheet";
import { Page } from "../../ui/Page";
import { Sheet } from "../../ui/Sheet";
import { useLoaded } from "../../ui/useLoaded";
import { UnsentWrites } from "../entries/UnsentWrites";
import { forgetTable } from "../outbox/browserOutboxes";
import { saveGame } from "../session/saveGame";
import type { Session } from "../session/session";
import { t } from "../words";

function forget(id: string): void {
  forgetTable(id);
  navigate("/", { replace: true });
}

export async function deleteTable({ id, api, params }: Session, key = id): Promise<void> {
  await answer(api.DELETE("/tables/{id}", { params }));
  forget(key);
}

export function Gone({ id, why }: { id: string; why: string }) {
  return (
    <Page title="Tablekeeper">
      <p role="alert">{why}</p>
      <UnsentWrites id={id} message="entries_lost" />
      <button type="button" onClick={() => forget(id)}>
        {t("forget_table")}
      </button>
    </Page>
  );
}

const POLL_MS = 1500;

/** Polls, since no stream announces a confirmation. Undefined until the host answers. */
function useDeparture({ api, params }: Session, isConfirmedHere: boolean) {
  const asked = useLoaded(() => answer(api.GET("/tables/{id}/departure", { params })), []);
  const status = isConfirmedHere ? "confirmed" : asked.value?.status;
  useEffect(() => {
    if (status === "confirmed") return;
    const timer = setTimeout(asked.retry, POLL_MS);
    return () => clearTimeout(timer);
  }, [asked.value, asked.error]);
  return status;
}

/** A table that was closed for a transfer. `id` is its key on this phone. */
export function ClosedTable({ id, session }: { id: string; session: Session }) {
  const { api, params, isOnPhone, isCreators } = session;
  const [asking, setAsking] = useState<"reopen" | "delete" | null>(null);
  const home = savedTables.value[id]?.movedTo;
  const isHomeListed = home !== undefined && home in savedTables.value;
  const status = useDeparture(session, home !== undefined);
  const reopen = async () => {
    await answer(api.DELETE("/tables/{id}/departure", { params }));
    saveTable(id, { movedTo: undefined, isClosed: undefined });
    session.catchUp();
  };
  const hasGone = status === "confirmed";
  const where =
    home && !isHomeListed ? "home_removed" : isOnPhone ? "moved_to_server" : "moved_to_phone";
  return (
    <Page title="Tablekeeper">
      <p role="alert">{t(hasGone ? where : status === "under_way" ? status : "closed")}</p>
      {hasGone && <UnsentWrites id={id} message="entries_left_behind" />}
      {isHomeListed && (
        <button type="button" class="primary" onClick={() => navigate(`/table/${home}`)}>
          {t("go_to_game")}
        </button>
      )}
      <button type="button" onClick={() => saveGame(session)}>
        {t("export_game")}
      </button>
      {isCreators && (
        <button type="button" onClick={() => setAsking("reopen")}>
          {t("reopen")}
        </button>
      )}
      {hasGone && isOnPhone && (
        <button type="button" onClick={() => setAsking("delete")}>
          {t("delete_table")}
        </button>
      )}
      {/* The creator alone can reopen it, and it may be the last copy. */}
      {hasGone && !isOnPhone && (isHomeListed || !isCreators) && (
        <button type="button" onClick={() => forget(id)}>
          {t("forget_table")}
        </button>
      )}
      {asking === "reopen" && (
        <Sheet title={t("reopen")} onClose={() => setAsking(null)}>
          <p>{t("reopen_warning")}</p>
          <button type="button" class="primary" onClick={() => reopen().catch(showError)}>
            {t("reopen")}
          </button>
        </Sheet>
      )}
      {asking === "delete" && (
        <DeleteSheet
          title={t("delete_table")}
          onDelete={() => deleteTable(session, id)}
          onClose={() => setAsking(null)}
        >
          <p>{t("delete_closed_copy")}</p>
        </DeleteSheet>
      )}
    </Page>
  );
}
