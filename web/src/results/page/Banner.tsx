import type { GameId } from "../../api/types";
import { gameNames } from "../../storage";
import { Emblem } from "../../ui/looks/Emblem";
import { hasPoints } from "../model/games";
import type { Line } from "../model/league";
import type { Result } from "../model/result";
import { w } from "../words";
import { dayOf } from "./days";

function streakOf({ form }: Line): number {
  return form.length - 1 - form.lastIndexOf(false);
}

/** The highest of a figure, and all who have it. */
function highest(players: Line[], figureOf: (line: Line) => number) {
  const figure = Math.max(...players.map(figureOf));
  const names = players.filter((line) => figureOf(line) === figure).map(({ name }) => name);
  return { figure, note: names.join(", ") };
}

/** The season at a glance. */
export function Banner(props: { game: GameId; results: Result[]; players: Line[] }) {
  const { game, results, players } = props;
  const [first] = results;
  const streak = highest(players, streakOf);
  const feats = [
    { label: w("games"), figure: results.length, note: "" },
    ...(hasPoints(game) ? [{ label: w("record"), ...highest(players, ({ best }) => best) }] : []),
    ...(streak.figure > 1 ? [{ label: w("streak"), ...streak }] : []),
  ];
  return (
    <section class="results-banner">
      <div class="inline">
        <Emblem game={game} size={56} />
        <div>
          <h2>{gameNames.value[game] ?? game}</h2>
          <p>{first ? w("since", { day: dayOf(first.began) }) : w("none_yet")}</p>
        </div>
      </div>
      {first && (
        <dl class="columns">
          {feats.map(({ label, figure, note }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>
                <b>{figure}</b> {note}
              </dd>
            </div>
          ))}
        </dl>
      )}
    </section>
  );
}
