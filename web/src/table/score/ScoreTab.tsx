import { Button } from "../../ui/controls";
import { t, term } from "../../words";
import { Breaches } from "../entries/Breaches";
import { useTable, useTableData } from "../session/context";
import { ruleName } from "../session/labels";
import { saveGame } from "../session/saveGame";
import { Chart } from "./Chart";
import { EndActions } from "./EndActions";
import { Ending } from "./ending/Ending";
import { loadScore, withNames } from "./namedScore";
import { PlayingTime } from "./PlayingTime";
import { ScoreSheet } from "./ScoreSheet";

export function ScoreTab() {
  const { session } = useTable();
  const { value, error } = useTableData((table) =>
    Promise.all([loadScore(table), table.history()]),
  );
  if (!value) return <p>{error?.message ?? t("loading")}</p>;
  const [{ score, ended }, history] = value;
  const named = withNames(session, score);
  const unsettled = session.isOver && session.ui.Unsettled && <session.ui.Unsettled />;
  const overruled = history.filter((move) => move.breaches.length > 0);
  const hasChart = score.final ? !session.ui.goalsOf : !named.isHidden;
  return (
    <>
      {score.final ? (
        <Ending {...named} game={session.game} ui={session.ui} ended={ended} unsettled={unsettled}>
          <EndActions />
        </Ending>
      ) : (
        <>
          {unsettled}
          {score.backfilling && <p class="marked">{t("score_incomplete")}</p>}
          {session.isCountersOnly && <small>{t("score_of_counters")}</small>}
          <ScoreSheet {...named} />
        </>
      )}
      {hasChart && <Chart history={history} />}
      {score.final && <PlayingTime />}
      {overruled.length > 0 && <h2>{t("recorded_anyway")}</h2>}
      {overruled.map((move) => (
        <div key={move.revision}>
          {term("game", "round", { round: move.round })} · {move.summary}
          <Breaches breaches={move.breaches} />
        </div>
      ))}
      {score.house_rules.length > 0 && <h2>{t("house_rules")}</h2>}
      {score.house_rules.map((code) => (
        <p key={code}>{t("not_checked", { rule: ruleName(code) })}</p>
      ))}
      {!named.isHidden && (
        <Button class="quiet" onClick={() => saveGame(session, "score.csv")}>
          {t("download_csv")}
        </Button>
      )}
    </>
  );
}
