/** What is shown of a table at which the game no longer goes on. */

import { useState } from "preact/hooks";
import { answer } from "../../api/client";
import { go } from "../../route";
import { savedTables, saveTable } from "../../storage";
import { saveFile } from "../../ui/files";
import { complain } from "../../ui/Notice";
import { Page } from "../../ui/Page";
import { Sheet } from "../../ui/Sheet";
import { t } from "../../words";
import { forgetTable, postTo } from "../sending/post";
import { isConfirmed } from "../sending/writes";
import type { Session } from "../session/session";

function Unsent({ id, words }: { id: string; words: "entries_lost" | "entries_left_behind" }) {
  const lost = postTo(id).outbox.writes.value.filter(isConfirmed);
  if (lost.length === 0) return null;
  return (
    <>
      <p class="marked">{t(words, { count: lost.length })}</p>
      <ul class="workings">{lost.map(({ id, what }) => what && <li key={id}>{what}</li>)}</ul>
    </>
  );
}

function forget(id: string): void {
  forgetTable(id);
  go("/", { replace: true });
}

export function Gone({ id, why }: { id: string; why: string }) {
  return (
    <Page title="Tablekeeper">
      <p role="alert">{why}</p>
      <Unsent id={id} words="entries_lost" />
      <button type="button" onClick={() => forget(id)}>
        {t("forget_table")}
      </button>
    </Page>
  );
}

/** `id` is the table's key on this phone. */
export function Moved({ id, session }: { id: string; session: Session }) {
  const { api, params, isOnPhone } = session;
  const [reopening, setReopening] = useState(false);
  const home = savedTables.value[id]?.movedTo ?? "";
  const isKnown = home in savedTables.value;
  const save = async () => saveFile(session.fileName("json"), await session.file("export"));
  const reopen = async () => {
    await answer(api.DELETE("/tables/{id}/departure", { params }));
    saveTable(id, { movedTo: undefined });
    session.catchUp();
  };
  const remove = async () => {
    if (isOnPhone) await answer(api.DELETE("/tables/{id}", { params }));
    forget(id);
  };
  return (
    <Page title="Tablekeeper">
      <p role="alert">{t(isOnPhone ? "moved_to_server" : "moved_to_phone")}</p>
      <Unsent id={id} words="entries_left_behind" />
      {isKnown && (
        <button type="button" class="primary" onClick={() => go(`/table/${home}`)}>
          {t("go_to_game")}
        </button>
      )}
      <button type="button" onClick={() => save().catch(complain)}>
        {t("export_game")}
      </button>
      {session.isCreators && (
        <button type="button" onClick={() => setReopening(true)}>
          {t("reopen")}
        </button>
      )}
      {/* A move that was cut short leaves this as the only copy. */}
      {(home || !session.isCreators) && (
        <button type="button" onClick={() => remove().catch(complain)}>
          {t("forget_table")}
        </button>
      )}
      {reopening && (
        <Sheet title={t("reopen")} onClose={() => setReopening(false)}>
          <p>{t("reopen_warning")}</p>
          <button type="button" class="primary" onClick={() => reopen().catch(complain)}>
            {t("reopen")}
          </button>
        </Sheet>
      )}
    </Page>
  );
}
