/** The preview's lists of what is imported and what is left out. */

import { groupBy } from "../../../lists";
import { labelOf } from "../../../ui/forms/Setting";
import { formatResultDate } from "../../format";
import { applyCorrections } from "../../model/corrections";
import type { Result } from "../../model/result";
import { ResultPlayers } from "../../page/ResultPlayers";
import { usePages } from "../../page/usePages";
import type { FoundPlay, LeftOut } from "../model/reading";
import { t } from "../words";
import type { Preview } from "./usePreview";

function PlayItem({ result, preview }: { result: Result; preview: Preview }) {
  const labels = preview.labels?.[result.game];
  const map = result.map && labels && labelOf(result.map, labels.maps);
  return (
    <li>
      <small>
        {[formatResultDate(result), preview.gameName(result.game), map].filter(Boolean).join(" · ")}
      </small>
      <ResultPlayers result={result} sides={labels?.sides ?? []} />
    </li>
  );
}

export function PlayList({ plays, preview }: { plays: FoundPlay[]; preview: Preview }) {
  const { shown, moreButton } = usePages(plays, 2);
  if (shown.length === 0) return null;
  return (
    <div class="league">
      <ul class="import-list">
        {shown.map(({ result }) => (
          <PlayItem key={result.id} result={applyCorrections(result)} preview={preview} />
        ))}
      </ul>
      {moreButton}
    </div>
  );
}

/** Gives "2–4, 9" for 2, 3, 4 and 9. */
function formatRanges(numbers: number[]): string {
  const runs = groupBy(
    numbers.toSorted((a, b) => a - b).entries(),
    ([index, number]) => number - index,
  );
  return [...runs.values()]
    .map((run) => [...new Set([run[0]?.[1], run.at(-1)?.[1]])].join("–"))
    .join(", ");
}

export function LeftOutList({ leftOut, areRows }: { leftOut: LeftOut[]; areRows: boolean }) {
  // An export may have hundreds of other games, so those are listed last.
  const rankOf = ({ reason }: LeftOut) => Number(reason === "other_game");
  const byReason = groupBy(
    leftOut.toSorted((a, b) => rankOf(a) - rankOf(b)),
    ({ reason, value = "" }) => t(`reason_${reason}`, { value }),
  );
  const { shown, moreButton } = usePages([...byReason], 20);
  return (
    <div class="league">
      <ul class="import-list">
        {shown.map(([reason, items]) => (
          <li key={reason}>
            {reason}{" "}
            <small>
              {t(areRows ? "in_rows" : "in_plays", {
                numbers: formatRanges(items.flatMap(({ places }) => places)),
              })}
            </small>
          </li>
        ))}
      </ul>
      {moreButton}
    </div>
  );
}
