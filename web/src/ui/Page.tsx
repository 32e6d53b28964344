import type { ComponentChildren } from "preact";
import { Rejected } from "../api/client";
import { allowRules } from "../api/rules";
import { go } from "../route";
import { t } from "../words";
import { IconButton } from "./Icon";
import { Emblem } from "./looks/Emblem";
import { gameOnShow } from "./looks/palette";
import { RulesProgress } from "./RulesProgress";

interface Props {
  title: string;
  subtitle?: string;
  children?: ComponentChildren;
}

/** A screen outside a table, with the way back to the start. */
export function Page({ title, subtitle, children }: Props) {
  const game = gameOnShow.value;
  return (
    <div class="page">
      <header class="bar band masthead">
        <IconButton icon="back" label={t("back")} onClick={() => go("/")} />
        <h1>
          {title} {subtitle && <small>{subtitle}</small>}
        </h1>
        {game && <Emblem game={game} size={64} />}
      </header>
      <main class="stack">{children}</main>
    </div>
  );
}

interface WaitingProps {
  error?: Error;
  retry?: () => void;
  children?: ComponentChildren;
}

/** Stands in for a screen that is loading, or that could not load. */
export function Waiting({ error, retry, children }: WaitingProps) {
  const needsRules = error instanceof Rejected && error.problem.code === "rules_killed_page";
  const tryAgain = () => {
    if (needsRules) allowRules();
    retry?.();
  };
  return (
    <Page title="Tablekeeper">
      <p role={error ? "alert" : "status"}>{error?.message ?? t("loading")}</p>
      {!needsRules && <RulesProgress />}
      {error && retry && (
        <button type="button" class="primary" onClick={tryAgain}>
          {t("try_again")}
        </button>
      )}
      {children}
    </Page>
  );
}
