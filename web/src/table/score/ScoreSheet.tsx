import type { Score } from "../../api/types";
import { Marker } from "../../ui/players/Marker";
import { term } from "../../words";
import { t } from "../words";
import { type NamedScore, resultReasons } from "./namedScore";

/** The number of cards held, while a game's score is still hidden. */
export function heldIfHidden(score?: Score | null): Score["held"] {
  return score && !score.final ? score.held : null;
}

/** A score that is not final. */
export function ScoreSheet(named: NamedScore) {
  const title = heldIfHidden(named.score) ? term("held", "now") : t("score_now");
  return (
    <>
      <h2>{named.isHidden ? t("totals_hidden") : title}</h2>
      {resultReasons(named).map((reason) => (
        <p key={reason}>{reason}</p>
      ))}
      <ScoreTable {...named} />
    </>
  );
}

export function ScoreTable({ score, nameOf, sourceName, isHidden }: NamedScore) {
  if (isHidden) return null;
  const held = heldIfHidden(score);
  const players = Object.keys(score.scores).sort();
  const parts = held ? ["total"] : Object.keys(score.scores.p1 ?? {});
  return (
    <>
      <table class="panel score">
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
