import { term } from "../../words";
import type { Result } from "../model/result";
import { averageParts } from "../model/statistics";
import { formatAverage } from "../page/formatNumber";
import { t } from "../words";

/** The average of each part of the player's score, beside their opponents'. */
export function PointSources({ results, name }: { results: Result[]; name: string }) {
  const { playCount, averages } = averageParts(results, name);
  if (averages.length === 0) return null;
  const largest = Math.max(...averages.map(({ own }) => own), 1);
  const hasOpponents = averages.some(({ others }) => others !== undefined);
  return (
    <>
      <div class="league">
        <table aria-label={t("point_sources")}>
          <thead>
            <tr>
              <th scope="col">{t("point_sources")}</th>
              <th scope="col">{t("average")}</th>
              {hasOpponents && <th scope="col">{t("opponents")}</th>}
            </tr>
          </thead>
          <tbody>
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
          </tbody>
        </table>
      </div>
      <small>{t("point_sources_note", { count: playCount })}</small>
    </>
  );
}
