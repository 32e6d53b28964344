import { t, term } from "../../words";
import { Breaches } from "../entries/Breaches";
import { useCurrent, useTable } from "../session/context";
import { ruleName } from "../session/labels";
import { saveGame } from "../session/saveGame";
import { Afterwards } from "./Afterwards";
import { Chart } from "./Chart";
import { Earnings } from "./Earnings";
import { Ending } from "./ending/Ending";
import { namedAt, scoreOf } from "./grounds";
import { ScoreSheet } from "./ScoreSheet";

export function ScoreTab() {
  const { session } = useTable();
  const { value, error } = useCurrent((table) => Promise.all([scoreOf(table), table.history()]));
  if (!value) return <p>{error?.message ?? t("loading")}</p>;
  const [{ score, ended }, history] = value;
  const named = namedAt(session, score);
  const unsettled = session.isOver && session.ui.Unsettled && <session.ui.Unsettled />;
  const marked = history.filter((each) => each.breaches.length > 0);
  return (
    <>
      {score.final ? (
        <Ending {...named} game={session.game} ui={session.ui} ended={ended} unsettled={unsettled}>
          <Afterwards score={score} />
        </Ending>
      ) : (
        <>
          {unsettled}
          {score.backfilling && <p class="marked">{t("score_incomplete")}</p>}
          {session.keepsCounters && <small>{t("score_of_counters")}</small>}
          <ScoreSheet {...named} />
        </>
      )}
      {!(score.final && session.ui.goalsOf) && <Chart history={history} />}
      {session.ui.hasEarnings && <Earnings score={score} />}
      {marked.length > 0 && <h2>{t("recorded_anyway")}</h2>}
      {marked.map((each) => (
        <div key={each.revision}>
          {term("game", "round", { round: each.round })} · {each.summary}
          <Breaches breaches={each.breaches} />
        </div>
      ))}
      {score.house_rules.length > 0 && <h2>{t("house_rules")}</h2>}
      {score.house_rules.map((code) => (
        <p key={code}>{t("not_checked", { rule: ruleName(code) })}</p>
      ))}
      <button type="button" class="quiet" onClick={() => saveGame(session, "score.csv")}>
        {t("download_csv")}
      </button>
    </>
  );
}
