import type { GameId } from "../../api/types";
import { hasPoints } from "../../games/manifests";
import { language } from "../../words";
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
  const month = new Date(results[0]?.began ?? 0).toLocaleDateString(language.value, {
    year: "numeric",
    month: "short",
  });
  const streak = highest(players, streakOf);
  const highlights = [
    { label: t("games"), figure: results.length, note: t("since", { month }) },
    ...(hasPoints(game)
      ? [{ label: t("record"), ...highest(players, ({ best }) => best ?? 0) }]
      : []),
    ...(streak.figure > 1 ? [{ label: t("streak"), ...streak }] : []),
  ];
  return (
    <dl class="columns highlights">
      {highlights.map(({ label, figure, note }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            <b>{figure}</b> {note}
          </dd>
        </div>
      ))}
    </dl>
  );
}
