/** Error boundaries, so that a table's menu, history and export survive a script error. */

import type { ComponentChildren } from "preact";
import { Button } from "../../ui/controls";
import { ErrorBoundary, NotShown } from "../../ui/ErrorBoundary";
import { Page } from "../../ui/Page";
import { Sheet } from "../../ui/Sheet";
import { t } from "../../words";
import { useTable } from "../session/context";
import { saveGame } from "../session/saveGame";

interface Props {
  children: ComponentChildren;
}

/** Retries with each new state, since an undo or a correction may have removed the cause. */
export function PanelBoundary(props: Props & { fallback?: ComponentChildren }) {
  const { session } = useTable();
  return <ErrorBoundary retryOn={session.stored.value} {...props} />;
}

export function SheetBoundary({ onClose, children }: Props & { onClose: () => void }) {
  const fallback = (
    <Sheet title="Tablekeeper" onClose={onClose}>
      <NotShown />
    </Sheet>
  );
  return <ErrorBoundary fallback={fallback}>{children}</ErrorBoundary>;
}

/** The last resort, for an error that leaves no menu. */
export function TableBoundary({ children }: Props) {
  const { session } = useTable();
  const fallback = (
    <Page title="Tablekeeper">
      <NotShown />
      <Button primary onClick={() => saveGame(session)}>
        {t("export_game")}
      </Button>
    </Page>
  );
  return <PanelBoundary fallback={fallback}>{children}</PanelBoundary>;
}
