import type { GameId } from "../../api/types";
import { hasPoints } from "../../games/manifests";
import { language } from "../../words";
import { formatNumber } from "../format";
import type { LeagueRow } from "../model/league";
import type { Result } from "../model/result";
import { t } from "../words";

function streakOf({ winHistory }: LeagueRow): number {
  return winHistory.length - 1 - winHistory.lastIndexOf(false);
}

/** The highest value, and the names of all players who have it. */
function highest(players: LeagueRow[], figureOf: (row: LeagueRow) => number) {
  const figure = Math.max(...players.map(figureOf));
  const names = players.filter((row) => figureOf(row) === figure).map(({ name }) => name);
  return { figure, note: names.join(", ") };
}

export function Highlights(props: { game: GameId; results: Result[]; players: LeagueRow[] }) {
  const { game, results, players } = props;
  const first = results.find(({ isDateUnknown }) => !isDateUnknown);
  const month =
    first &&
    new Date(first.began).toLocaleDateString(language.value, { year: "numeric", month: "short" });
  const record = highest(players, ({ best }) => best ?? -Infinity);
  const hasRecord = hasPoints(game) && Number.isFinite(record.figure);
  const streak = highest(players, streakOf);
  const highlights = [
    { label: t("games"), figure: results.length, note: month && t("since", { month }) },
    ...(hasRecord ? [{ label: t("record"), ...record }] : []),
    ...(streak.figure > 1 ? [{ label: t("streak"), ...streak }] : []),
  ];
  return (
    <dl class="columns highlights">
      {highlights.map(({ label, figure, note }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            <b>{formatNumber(figure)}</b> {note}
          </dd>
        </div>
      ))}
    </dl>
  );
}
