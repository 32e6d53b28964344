import { term } from "../../words";
import { formatAverage } from "../format";
import type { Result } from "../model/result";
import { averageParts } from "../model/statistics";
import { FigureTable } from "../page/FigureTable";
import { t } from "../words";

/** The average of each part of the player's score, beside their opponents'. */
export function PointSources({ results, name }: { results: Result[]; name: string }) {
  const { playCount, averages } = averageParts(results, name);
  if (averages.length === 0) return null;
  const largest = Math.max(...averages.map(({ own }) => own), 1);
  const hasOpponents = averages.some(({ others }) => others !== undefined);
  return (
    <>
      <FigureTable headings={[t("point_sources"), t("average"), hasOpponents && t("opponents")]}>
        {averages.map(({ part, own, others }) => (
          <tr key={part}>
            <th scope="row">
              {term("part", part)}
              <i class="part-bar" style={{ width: `${(100 * Math.max(own, 0)) / largest}%` }} />
            </th>
            <td class="league-wins">{formatAverage(own)}</td>
            {hasOpponents && <td>{formatAverage(others)}</td>}
          </tr>
        ))}
      </FigureTable>
      <small>{t("point_sources_note", { count: playCount })}</small>
    </>
  );
}
