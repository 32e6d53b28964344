import type { ComponentChildren } from "preact";
import { go } from "../route";
import { t } from "../words";
import { IconButton } from "./Icon";
import { RulesProgress } from "./RulesProgress";

/** A screen outside a table, with the way back to the start. */
export function Page({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <div class="page">
      <header class="bar">
        <IconButton icon="back" label={t("back")} onClick={() => go("/")} />
        <h1>{title}</h1>
      </header>
      <main class="stack">{children}</main>
    </div>
  );
}

/** Stands in for a screen that is loading, or that could not load. */
export function Waiting({ error, retry }: { error?: Error; retry?: () => void }) {
  return (
    <Page title="Tablekeeper">
      <p role={error ? "alert" : "status"}>{error?.message ?? t("loading")}</p>
      <RulesProgress />
      {error && retry && (
        <button type="button" class="primary" onClick={retry}>
          {t("try_again")}
        </button>
      )}
    </Page>
  );
}
