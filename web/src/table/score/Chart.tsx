import type { EffectiveMove } from "../../api/types";
import { Marker, MarkerShape } from "../../ui/players/Marker";
import { hasTerm, t, term } from "../../words";
import { useTable } from "../session/context";
import "./chart.css";

const [WIDTH, HEIGHT, LEFT, BOTTOM, PAD] = [340, 190, 30, 22, 10];

/** The score after each round, or the cards held if the game's score is hidden. */
export function Chart({ history }: { history: EffectiveMove[] }) {
  const { session } = useTable();
  const shown = hasTerm("held", "by_round") ? "held" : "totals";
  const byRound = new Map(
    history.flatMap(({ round, [shown]: totals }) => (totals ? [[round, totals]] : [])),
  );
  const rounds = [...byRound];
  if (rounds.length < 2) return null;

  const figures = rounds.flatMap(([, totals]) => Object.values(totals));
  const step = Math.max(...figures) > 12 ? 10 : 2;
  const low = Math.floor(Math.min(...figures) / step) * step;
  const high = Math.max(Math.ceil(Math.max(...figures) / step) * step, low + step);
  const x = (index: number) => LEFT + (index * (WIDTH - LEFT - PAD)) / (rounds.length - 1);
  const y = (points = 0) => PAD + ((high - points) * (HEIGHT - BOTTOM - PAD)) / (high - low);
  const labelStep = Math.ceil(rounds.length / 14);
  const descriptions = rounds.map(
    ([round, totals]) =>
      `${term("game", "round", { round })}: ${session.players.map((seat) => `${session.nameOf(seat)} ${totals[seat]}`).join(", ")}`,
  );

  return (
    <>
      <h2>{shown === "held" ? term("held", "by_round") : t("score_by_round")}</h2>
      <svg
        class="panel chart"
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={descriptions.join("; ")}
      >
        {[low, (low + high) / 2, high].map((points) => (
          <g key={points}>
            <path class="rule" d={`M${LEFT} ${y(points)}H${WIDTH - PAD}`} />
            <text x={LEFT - 8} y={y(points) + 4} text-anchor="end">
              {points}
            </text>
          </g>
        ))}
        {rounds.map(
          ([round], index) =>
            index % labelStep === 0 && (
              <text key={round} x={x(index)} y={HEIGHT - 4} text-anchor="middle">
                {round}
              </text>
            ),
        )}
        {session.players.map((player) => (
          <g key={player} class={player}>
            <polyline
              points={rounds
                .map(([, totals], index) => `${x(index)},${y(totals[player])}`)
                .join(" ")}
            />
            {rounds.map(([round, totals], index) => (
              <MarkerShape
                key={round}
                player={player}
                transform={`translate(${x(index)} ${y(totals[player])}) scale(.45)`}
              />
            ))}
          </g>
        ))}
      </svg>
      <p class="legend">
        {session.players.map((player) => (
          <small key={player}>
            <Marker player={player} /> {session.nameOf(player)}
          </small>
        ))}
      </p>
    </>
  );
}
