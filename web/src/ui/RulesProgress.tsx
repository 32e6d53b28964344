import { allowRules, askWorker, rulesStage } from "../api/rulesWorker";
import { t } from "../words";
import { Row } from "./controls";

/** Shows the progress of downloading and starting the rules on this phone. */
export function RulesProgress() {
  const stage = rulesStage.value;
  if (stage === "rules_killed_page") {
    const start = () => {
      allowRules();
      askWorker({ start: true });
    };
    return (
      <Row note={t(stage)} onClick={start}>
        {t("start_rules")}
      </Row>
    );
  }
  if (typeof stage === "number") return <small>{t("rules_fetching", { percent: stage })}</small>;
  return stage === "starting" ? <small>{t("rules_starting")}</small> : null;
}
