import { saveFile } from "../../ui/files";
import { complain } from "../../ui/Notice";
import { t, term } from "../../words";
import { Breaches } from "../entries/Breaches";
import { useCurrent, useTable } from "../session/context";
import { describeRule } from "../session/describe";
import type { Session } from "../session/session";
import { Afterwards } from "./Afterwards";
import { Chart } from "./Chart";
import { Earnings } from "./Earnings";
import { ScoreSheet } from "./ScoreSheet";

async function scoreAndHistory(session: Session) {
  const [score, history] = await Promise.all([session.score(), session.history()]);
  return { score, history };
}

export function ScoreTab() {
  const { session } = useTable();
  const { value, error } = useCurrent(scoreAndHistory);
  if (!value) return <p>{error?.message ?? t("loading")}</p>;
  const { score, history } = value;
  const marked = history.filter((each) => each.breaches.length > 0);
  const download = async () => saveFile(session.fileName("csv"), await session.file("score.csv"));
  return (
    <>
      {score.backfilling && <p class="marked">{t("score_incomplete")}</p>}
      {session.keepsCounters && !score.final && <small>{t("score_of_counters")}</small>}
      <ScoreSheet
        score={score}
        nameOf={(player) => session.nameOf(player)}
        sourceName={(source) => session.ui.sourceName(source, session.state)}
      />
      <Chart history={history} />
      {session.ui.describeEarning && <Earnings score={score} />}
      {marked.length > 0 && <h2>{t("recorded_anyway")}</h2>}
      {marked.map((each) => (
        <div key={each.revision}>
          {term("game", "round", { round: each.round })} · {each.summary}
          <Breaches breaches={each.breaches} />
        </div>
      ))}
      {score.house_rules.length > 0 && <h2>{t("house_rules")}</h2>}
      {score.house_rules.map((code) => (
        <p key={code}>{t("not_checked", { rule: describeRule(code) })}</p>
      ))}
      {score.final && <Afterwards score={score} />}
      <button type="button" onClick={() => download().catch(complain)}>
        {t("download_csv")}
      </button>
    </>
  );
}
