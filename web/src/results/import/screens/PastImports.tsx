import { useState } from "preact/hooks";
import { Row } from "../../../ui/controls";
import { showError } from "../../../ui/ErrorSheet";
import { ConfirmSheet } from "../../../ui/Sheet";
import { formatDate } from "../../format";
import type { Result } from "../../model/result";
import { deleteImportedMerges } from "../../storage/nameMergeStore";
import { applyEdits } from "../../storage/resultStore";
import { importIdsOf, listImports, type PastImport, revertImport } from "../model/imports";
import { t } from "../words";

export function PastImports(props: { stored: Result[]; onTakenBack: () => void }) {
  const { stored, onTakenBack } = props;
  const [chosen, setChosen] = useState<PastImport>();
  const imports = listImports(stored);
  const close = () => setChosen(undefined);
  const takeBack = (importId: string) => {
    close();
    const results = stored.filter((result) => importIdsOf(result).includes(importId));
    applyEdits(results.map(({ id }) => [id, (old) => revertImport(importId, old)])).then(
      () => {
        deleteImportedMerges(importId);
        onTakenBack();
      },
      () => showError(t("change_not_saved")),
    );
  };
  if (imports.length === 0) return null;
  return (
    <>
      <h3>{t("past_imports")}</h3>
      {imports.map((past) => (
        <Row
          key={past.id}
          note={`${formatDate(past.at)} · ${t("game_count", { count: past.count })}`}
          end={<span class="import-action">{t("take_back")}</span>}
          onClick={() => setChosen(past)}
        >
          {past.fileName}
        </Row>
      ))}
      {chosen && (
        <ConfirmSheet
          title={chosen.fileName}
          label={t("take_back")}
          onConfirm={() => takeBack(chosen.id)}
          onCancel={close}
          onClose={close}
        >
          <p>{t("take_back_note", { count: chosen.count })}</p>
        </ConfirmSheet>
      )}
    </>
  );
}
