import { useState } from "preact/hooks";
import type { GameId } from "../../api/types";
import { hasPoints } from "../../games/manifests";
import { LineChart } from "../../table/score/LineChart";
import { Button } from "../../ui/controls";
import { formatDate } from "../format";
import type { PlayerResult, Result } from "../model/result";
import { listMovingAverages } from "../model/statistics";
import { t } from "../words";

/** The app has a colour and a shape for this many players. */
const MAX_LINES = 5;

const FIGURES = {
  score: ({ total }: PlayerResult) => total,
  wins: ({ won }: PlayerResult) => (won ? 100 : 0),
};

interface Props {
  game: GameId;
  results: Result[];
  /** Those who played most come first, and are drawn. */
  names: string[];
  /** This player is always drawn. */
  name: string;
}

export function TrendChart({ game, results, names, name }: Props) {
  const [wanted, setWanted] = useState<keyof typeof FIGURES>("score");
  const hasScores =
    hasPoints(game) &&
    results.some(({ players }) => players.some(({ total }) => total !== undefined));
  const figure = hasScores ? wanted : "wins";
  const regulars = names.slice(0, MAX_LINES);
  const drawn = regulars.includes(name) ? regulars : regulars.with(-1, name);
  const { windowSize, times, values } = listMovingAverages(results, drawn, FIGURES[figure]);
  const lines = values.map((line, index) => ({
    player: `p${index + 1}`,
    name: drawn[index] as string,
    values: line.map((value) => value && Math.round(value)),
  }));
  const hasChart = times.length > 1 && values.flat().some((value) => value !== undefined);
  return (
    <>
      <h2>{t("form")}</h2>
      {hasScores && (
        <div class="segments">
          {(["score", "wins"] as const).map((key) => (
            <Button key={key} aria-pressed={key === figure} onClick={() => setWanted(key)}>
              {t(key)}
            </Button>
          ))}
        </div>
      )}
      {hasChart && <LineChart labelsOnlyEnds steps={times.map(formatDate)} lines={lines} />}
      <small>{hasChart ? t(`form_${figure}`, { count: windowSize }) : t("form_needs_games")}</small>
    </>
  );
}
