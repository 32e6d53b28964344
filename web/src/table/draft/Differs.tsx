import type { Change } from "../../api/types";
import { t } from "../../words";
import { ChangeList } from "../entries/ChangeList";
import { useTable } from "../session/context";
import type { Draft } from "../session/drafts";

/** The server has stored a waiting move, and it did not do what the player was shown. */
export function Differs({ draft, stored }: { draft: Draft; stored: Change[] }) {
  const { drafts } = useTable();
  return (
    <>
      <p role="alert">{t("outcome_differs")}</p>
      <h2>{t("outcome_shown")}</h2>
      <ChangeList changes={draft.foreseen?.changes ?? []} />
      <h2>{t("outcome_stored")}</h2>
      <ChangeList changes={stored} />
      <button type="button" class="primary" onClick={() => drafts.keep(draft)}>
        {t("outcome_keep")}
      </button>
    </>
  );
}
