import type { ComponentChildren } from "preact";
import { Rejected } from "../api/client";
import { allowRules } from "../api/rulesWorker";
import { navigate } from "../route";
import { t } from "../words";
import { Button } from "./controls";
import { IconButton } from "./Icon";
import { RulesProgress } from "./RulesProgress";
import { Emblem } from "./theme/Emblem";
import { currentGame } from "./theme/palette";

interface Props {
  title: string;
  subtitle?: string;
  children?: ComponentChildren;
}

/** The layout of a screen outside a table, with a button back to the start screen. */
export function Page({ title, subtitle, children }: Props) {
  const game = currentGame.value;
  return (
    <div class="page">
      <header class="bar band page-header">
        <IconButton icon="back" label={t("back")} onClick={() => navigate("/")} />
        <h1>
          {title} {subtitle && <small>{subtitle}</small>}
        </h1>
        {game && <Emblem game={game} size={64} />}
      </header>
      <main class="stack">{children}</main>
    </div>
  );
}

interface LoadingProps {
  error?: Error;
  retry?: () => void;
  children?: ComponentChildren;
}

/** Shown while a screen is loading, or when it failed to load. */
export function LoadingPage({ error, retry, children }: LoadingProps) {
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
        <Button primary onClick={tryAgain}>
          {t("try_again")}
        </Button>
      )}
      {children}
    </Page>
  );
}
