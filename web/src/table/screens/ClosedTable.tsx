/** The screens for a table that was deleted or transferred. */

import { useEffect, useState } from "preact/hooks";
import { unwrap } from "../../api/client";
import { navigate } from "../../route";
import { savedTables, saveTable } from "../../storage";
import { Button } from "../../ui/controls";
import { showError } from "../../ui/ErrorSheet";
import { Page } from "../../ui/Page";
import { ConfirmSheet, Sheet } from "../../ui/Sheet";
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

export function deleteTable({ id, api, params }: Session, key = id): void {
  unwrap(api.DELETE("/tables/{id}", { params })).then(() => forget(key), showError);
}

export function MissingTable({ id, reason }: { id: string; reason: string }) {
  return (
    <Page title="Tablekeeper">
      <p role="alert">{reason}</p>
      <UnsentWrites id={id} message="entries_lost" />
      <Button onClick={() => forget(id)}>{t("forget_table")}</Button>
    </Page>
  );
}

const POLL_MS = 1500;

/** Polls, since no stream announces a confirmation. Undefined until the host answers. */
function useDeparture(session: Session, isConfirmedHere: boolean) {
  const loaded = useLoaded(() => session.get("/tables/{id}/departure"), []);
  const status = isConfirmedHere ? "confirmed" : loaded.value?.status;
  useEffect(() => {
    if (status === "confirmed") return;
    const timer = setTimeout(loaded.retry, POLL_MS);
    return () => clearTimeout(timer);
  }, [loaded.value, loaded.error]);
  return status;
}

/** A table that was closed for a transfer. `id` is its key on this phone. */
export function ClosedTable({ id, session }: { id: string; session: Session }) {
  const { api, params, isOnPhone, isCreator } = session;
  const [sheet, setSheet] = useState<"reopen" | "delete" | null>(null);
  const newTable = savedTables.value[id]?.movedTo;
  const isNewTableListed = newTable !== undefined && newTable in savedTables.value;
  const status = useDeparture(session, newTable !== undefined);
  const reopen = async () => {
    await unwrap(api.DELETE("/tables/{id}/departure", { params }));
    saveTable(id, { movedTo: undefined, isClosed: undefined });
    session.reconnect();
  };
  const isTransferred = status === "confirmed";
  const movedMessage =
    newTable && !isNewTableListed
      ? "home_removed"
      : isOnPhone
        ? "moved_to_server"
        : "moved_to_phone";
  return (
    <Page title="Tablekeeper">
      <p role="alert">
        {t(isTransferred ? movedMessage : status === "under_way" ? status : "closed")}
      </p>
      {isTransferred && <UnsentWrites id={id} message="entries_left_behind" />}
      {isNewTableListed && (
        <Button primary onClick={() => navigate(`/table/${newTable}`)}>
          {t("go_to_game")}
        </Button>
      )}
      <Button onClick={() => saveGame(session)}>{t("export_game")}</Button>
      {isCreator && <Button onClick={() => setSheet("reopen")}>{t("reopen")}</Button>}
      {isTransferred && isOnPhone && (
        <Button onClick={() => setSheet("delete")}>{t("delete_table")}</Button>
      )}
      {/* The creator alone can reopen it, and it may be the last copy. */}
      {isTransferred && !isOnPhone && (isNewTableListed || !isCreator) && (
        <Button onClick={() => forget(id)}>{t("forget_table")}</Button>
      )}
      {sheet === "reopen" && (
        <Sheet title={t("reopen")} onClose={() => setSheet(null)}>
          <p>{t("reopen_warning")}</p>
          <Button primary onClick={() => reopen().catch(showError)}>
            {t("reopen")}
          </Button>
        </Sheet>
      )}
      {sheet === "delete" && (
        <ConfirmSheet
          title={t("delete_table")}
          label={t("delete_permanently")}
          onConfirm={() => deleteTable(session, id)}
          onCancel={() => setSheet(null)}
          onClose={() => setSheet(null)}
        >
          <p>{t("delete_closed_copy")}</p>
        </ConfirmSheet>
      )}
    </Page>
  );
}
