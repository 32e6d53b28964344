import { formatAverage, formatNumber } from "../format";
import type { LeagueRow } from "../model/league";
import { t } from "../words";
import { FigureTable } from "./FigureTable";
import { usePages } from "./usePages";

const SHOWN_AT_FIRST = 8;
const LAST_PLAYS = 5;

interface Props {
  heading: string;
  rows: LeagueRow[];
  hasPoints: boolean;
  showsRecentPlays?: boolean;
}

export function LeagueTable({ heading, rows, hasPoints, showsRecentPlays }: Props) {
  const { shown, moreButton } = usePages(rows, SHOWN_AT_FIRST);
  if (rows.length === 0) return null;
  return (
    <FigureTable
      headings={[
        heading,
        t("plays"),
        t("wins"),
        t(hasPoints ? "average" : "rate"),
        hasPoints && t("best"),
      ]}
      footer={moreButton}
    >
      {shown.map(({ name, place, plays, wins, average, best, winHistory }) => (
        <tr key={name} data-place={wins > 0 ? place : undefined}>
          <th scope="row">
            <div class="inline">
              <span class="league-place">{place}</span>{" "}
              <span>
                {name}
                {showsRecentPlays && <RecentPlays winHistory={winHistory.slice(-LAST_PLAYS)} />}
              </span>
            </div>
          </th>
          <td>{plays}</td>
          <td class="league-wins">{wins}</td>
          <td>{hasPoints ? formatAverage(average) : `${Math.round((100 * wins) / plays)}%`}</td>
          {hasPoints && <td>{formatNumber(best)}</td>}
        </tr>
      ))}
    </FigureTable>
  );
}

/** A dot for each of the last plays, filled for a win. */
function RecentPlays({ winHistory }: { winHistory: boolean[] }) {
  const label = t("recent_wins", {
    wins: winHistory.filter(Boolean).length,
    plays: winHistory.length,
  });
  return (
    <span class="league-recent" role="img" aria-label={label}>
      {winHistory.map((won, index) => (
        <i key={index} data-won={won || undefined} />
      ))}
    </span>
  );
}
