import type { Result } from "../model/result";
import { listHeadToHeads } from "../model/statistics";
import { FigureTable } from "../page/FigureTable";
import { usePages } from "../page/usePages";
import { t } from "../words";

const SHOWN_AT_FIRST = 8;

export function HeadToHeads({ results, name }: { results: Result[]; name: string }) {
  const { shown, moreButton } = usePages(listHeadToHeads(results, name), SHOWN_AT_FIRST);
  if (shown.length === 0) return null;
  return (
    <FigureTable
      headings={[t("head_to_head"), t("ahead"), t("level"), t("behind")]}
      footer={moreButton}
    >
      {shown.map((record) => (
        <tr key={record.opponent}>
          <th scope="row">{t("against", { name: record.opponent })}</th>
          <td class="league-wins">{record.ahead}</td>
          <td>{record.level}</td>
          <td>{record.behind}</td>
        </tr>
      ))}
    </FigureTable>
  );
}
