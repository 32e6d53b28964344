import { useState } from "preact/hooks";
import { isStoredByLaterRelease } from "../../../formats";
import { toggled } from "../../../lists";
import { Button, Toggle } from "../../../ui/controls";
import { showError } from "../../../ui/ErrorSheet";
import { Sheet } from "../../../ui/Sheet";
import { formatResult } from "../../format";
import { LazySection } from "../../page/LazySection";
import { usePages } from "../../page/usePages";
import { importMerges } from "../../storage/nameMergeStore";
import { applyEdits, type Edit } from "../../storage/resultStore";
import type { Comparison } from "../model/duplicates";
import { addImportId, applyImport, makeImportId } from "../model/imports";
import type { FoundPlay } from "../model/reading";
import { t } from "../words";
import { ColumnFields } from "./ColumnFields";
import { LeftOutList, PlayList } from "./previewLists";
import { DateQuestion, SpellingFields, TitleFields } from "./previewQuestions";
import { type PreviewInput, usePreview } from "./usePreview";

interface Props extends PreviewInput {
  fileName: string;
  onCancel: () => void;
  onSaved: (count: number) => void;
}

interface SimilarProps {
  plays: Comparison["similar"];
  chosenIds: string[];
  onChange: (ids: string[]) => void;
}

function SimilarPlays({ plays, chosenIds, onChange }: SimilarProps) {
  const { shown, moreButton } = usePages(plays, 10);
  return (
    <>
      <small>{t("similar_note")}</small>
      {shown.map(({ result, stored }) => (
        <div key={result.id}>
          <Toggle
            label={formatResult(result)}
            on={chosenIds.includes(result.id)}
            onChange={() => onChange(toggled(chosenIds, result.id))}
          />
          <small>{t("stored_as", { play: formatResult(stored) })}</small>
        </div>
      ))}
      {moreButton}
    </>
  );
}

/** Shows what a file would add. Nothing is stored until the user confirms. */
export function PreviewSheet(props: Props) {
  const { file, fileName, onCancel, onSaved } = props;
  const preview = usePreview(props);
  const { reading, comparison, spellings, labelRequest, hasLabels, needsDateOrder, newMerges } =
    preview;
  const [importId] = useState(() => makeImportId(fileName, Date.now()));
  const [chosenIds, setChosenIds] = useState<string[]>([]);
  const [isSaving, setSaving] = useState(false);

  const isSpreadsheet = file.kind === "spreadsheet";
  const { corrected, similar } = comparison;
  const isChosen = ({ result }: FoundPlay) => chosenIds.includes(result.id);
  const added = [...comparison.added, ...similar.filter(isChosen)];
  const knownIds = [
    ...comparison.knownIds,
    ...similar.filter((play) => !isChosen(play)).map(({ stored }) => stored.id),
  ];
  const results = [...added, ...corrected].map(({ result }) => result);
  const leftOut = [...reading.leftOut, ...comparison.leftOut];
  const leftOutCount = leftOut.flatMap(({ places }) => places).length;
  const isLoading = !hasLabels && !labelRequest.error;

  const save = async () => {
    if (isStoredByLaterRelease.peek()) return showError(t("change_not_saved"));
    setSaving(true);
    try {
      await applyEdits([
        ...results.map((result): Edit => [result.id, (old) => applyImport(importId, result, old)]),
        ...knownIds.map((id): Edit => [id, (old) => addImportId(importId, old)]),
      ]);
      importMerges(importId, newMerges);
      onSaved(results.length);
    } catch {
      setSaving(false);
      showError(t("change_not_saved"));
    }
  };
  const footer = (
    <>
      <Button onClick={onCancel}>{t("cancel")}</Button>
      <Button
        primary
        aria-busy={isLoading || isSaving}
        disabled={
          !hasLabels || isSaving || needsDateOrder || results.length + newMerges.length === 0
        }
        onClick={save}
      >
        {t("import_now")}
      </Button>
    </>
  );
  return (
    <Sheet tall title={t("preview")} footer={footer} onClose={onCancel}>
      {!hasLabels && labelRequest.error && (
        <>
          <p role="alert">{t("labels_unavailable")}</p>
          <Button onClick={labelRequest.retry}>{t("try_again")}</Button>
        </>
      )}
      {reading.plays.length === 0 && (
        <p role="alert">{t(isSpreadsheet ? "no_games_in_sheet" : "no_games")}</p>
      )}
      <DateQuestion preview={preview} />
      {!needsDateOrder && reading.plays.length > 0 && (
        <>
          <h3 aria-live="polite">
            {added.length ? t("to_add", { count: added.length }) : t("nothing_new")}
          </h3>
          <PlayList plays={added} preview={preview} />
          {corrected.length > 0 && <h3>{t("to_correct", { count: corrected.length })}</h3>}
          <PlayList plays={corrected} preview={preview} />
          {newMerges.map(({ from, into }) => (
            <p key={from}>{t("merged", { from, into })}</p>
          ))}
          {similar.length > 0 && (
            <LazySection title={t("similar", { count: similar.length })}>
              <SimilarPlays plays={similar} chosenIds={chosenIds} onChange={setChosenIds} />
            </LazySection>
          )}
        </>
      )}
      {leftOutCount > 0 && (
        <LazySection
          title={t(isSpreadsheet ? "rows_left_out" : "plays_left_out", { count: leftOutCount })}
        >
          <LeftOutList leftOut={leftOut} areRows={isSpreadsheet} />
        </LazySection>
      )}
      {isSpreadsheet && (
        <LazySection title={t("columns")}>
          <ColumnFields key={preview.layout.headingRow} preview={preview} />
        </LazySection>
      )}
      {hasLabels && spellings.length > 0 && (
        <LazySection title={t("spellings", { count: spellings.length })}>
          <SpellingFields preview={preview} />
        </LazySection>
      )}
      {reading.unknownTitles.length > 0 && (
        <LazySection title={t("other_titles", { count: reading.unknownTitles.length })}>
          <TitleFields preview={preview} />
        </LazySection>
      )}
    </Sheet>
  );
}
