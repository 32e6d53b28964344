import type { Result } from "../model/result";
import { listHeadToHeads } from "../model/statistics";
import { usePages } from "../page/usePages";
import { t } from "../words";

const SHOWN_AT_FIRST = 8;
const COLUMNS = ["ahead", "level", "behind"] as const;

export function HeadToHeads({ results, name }: { results: Result[]; name: string }) {
  const { shown, moreButton } = usePages(listHeadToHeads(results, name), SHOWN_AT_FIRST);
  if (shown.length === 0) return null;
  return (
    <div class="league">
      <table aria-label={t("head_to_head")}>
        <thead>
          <tr>
            <th scope="col">{t("head_to_head")}</th>
            {COLUMNS.map((column) => (
              <th key={column} scope="col">
                {t(column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((record) => (
            <tr key={record.opponent}>
              <th scope="row">{t("against", { name: record.opponent })}</th>
              <td class="league-wins">{record.ahead}</td>
              <td>{record.level}</td>
              <td>{record.behind}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {moreButton}
    </div>
  );
}
