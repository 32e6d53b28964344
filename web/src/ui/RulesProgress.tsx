import { rulesStage } from "../api/rules";
import { t } from "../words";

/** How far the rules are on their way to this phone. */
export function RulesProgress() {
  const stage = rulesStage.value;
  if (typeof stage === "number") return <small>{t("rules_fetching", { percent: stage })}</small>;
  return stage === "starting" ? <small>{t("rules_starting")}</small> : null;
}
