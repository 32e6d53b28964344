import type { Score } from "../../api/types";
import { Icon } from "../../ui/Icon";
import { Marker } from "../../ui/Marker";
import { hasTerm, t, term } from "../../words";

interface Props {
  score: Score;
  nameOf: (player: string) => string;
  sourceName: (source: string) => string;
}

/** What the table can see of a score that still lies face down. */
export function faceDown(score?: Score | null): Score["held"] {
  return score && !score.final ? score.held : null;
}

export function ScoreSheet({ score, nameOf, sourceName }: Props) {
  const held = faceDown(score);
  const players = Object.keys(score.scores).sort();
  const parts = held ? ["total"] : Object.keys(score.scores.p1 ?? {});
  const names = score.winners.map(nameOf).join(" & ");
  const outcome = t(names ? (score.winners.length > 1 ? "shared_win" : "wins") : "lost", { names });
  const worded = ([name, value]: [string, unknown]) => {
    if (typeof value !== "string") return [name, value];
    if (value in score.scores) return [name, nameOf(value)];
    return [name, hasTerm(name, value) ? term(name, value) : sourceName(value)];
  };
  return (
    <>
      {score.final ? (
        <h2 class="outcome">
          {names && <Icon name="score" />}
          {outcome}
        </h2>
      ) : (
        <h2>{held ? term("held", "now") : t("score_now")}</h2>
      )}
      {score.grounds.map(({ code, facts }) => (
        <p key={code}>
          {term("grounds", code, Object.fromEntries(Object.entries(facts).map(worded)))}
        </p>
      ))}
      <table class="score">
        <thead>
          <tr>
            <td />
            {players.map((player) => (
              <th key={player} scope="col">
                <Marker player={player} />
                <span>{nameOf(player)}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {parts.map((part) => (
            <tr key={part} class={part === "total" ? "total" : undefined}>
              <th scope="row">{held ? term("held", "row") : term("part", part)}</th>
              {players.map((player) => (
                <td key={player}>{held ? held[player] : score.scores[player]?.[part]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {held && <small>{term("held", "note")}</small>}
      {players.map((player) => {
        const lines = score.breakdown.filter((line) => line.player === player && line.source);
        return (
          lines.length > 0 && (
            <details key={player}>
              <summary>
                <Marker player={player} /> {t("points_of", { name: nameOf(player) })}
              </summary>
              <ul class="changes">
                {lines.map(({ part, source, points }) => (
                  <li key={`${part} ${source}`}>
                    <span>
                      {sourceName(source ?? "")} <small>{term("part", part)}</small>
                    </span>
                    <b>{points}</b>
                  </li>
                ))}
              </ul>
            </details>
          )
        );
      })}
    </>
  );
}
