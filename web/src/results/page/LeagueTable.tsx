import { useState } from "preact/hooks";
import type { Line } from "../model/league";
import { t } from "../words";

const SHOWN = 8;
const LAST_PLAYS = 5;

interface Props {
  heading: string;
  lines: Line[];
  points: boolean;
  showsForm?: boolean;
}

export function LeagueTable({ heading, lines, points, showsForm }: Props) {
  const [showsAll, setShowsAll] = useState(false);
  if (lines.length === 0) return null;
  const shown = showsAll ? lines : lines.slice(0, SHOWN);
  return (
    <div class="league">
      <table aria-label={heading}>
        <thead>
          <tr>
            <th scope="col">{heading}</th>
            <th scope="col">{t("plays")}</th>
            <th scope="col">{t("wins")}</th>
            <th scope="col">{t(points ? "average" : "rate")}</th>
            {points && <th scope="col">{t("best")}</th>}
          </tr>
        </thead>
        <tbody>
          {shown.map(({ name, place, plays, wins, average, best, form }) => (
            <tr key={name} data-place={wins > 0 ? place : undefined}>
              <th scope="row">
                <div class="inline">
                  <span class="league-place">{place}</span>{" "}
                  <span>
                    {name}
                    {showsForm && <Form form={form.slice(-LAST_PLAYS)} />}
                  </span>
                </div>
              </th>
              <td>{plays}</td>
              <td class="league-wins">{wins}</td>
              <td>{points ? average.toFixed(1) : `${Math.round((100 * wins) / plays)}%`}</td>
              {points && <td>{best}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {shown.length < lines.length && (
        <button type="button" onClick={() => setShowsAll(true)}>
          {t("show_all", { count: lines.length })}
        </button>
      )}
    </div>
  );
}

/** A dot for each of the last plays, filled for a win. */
function Form({ form }: { form: boolean[] }) {
  const label = t("recent_wins", { wins: form.filter(Boolean).length, plays: form.length });
  return (
    <span class="league-form" role="img" aria-label={label}>
      {form.map((won, at) => (
        <i key={at} data-won={won || undefined} />
      ))}
    </span>
  );
}
