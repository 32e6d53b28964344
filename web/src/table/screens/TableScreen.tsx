import { useEffect, useMemo } from "preact/hooks";
import { Rejected } from "../../api/client";
import { savedTables, tableIdOf } from "../../storage";
import { keepScreenOn } from "../../ui/device/wakeLock";
import { LoadingPage, Page } from "../../ui/Page";
import { useLoaded } from "../../ui/useLoaded";
import { language, t } from "../../words";
import type { LoadGame } from "../model/gameUi";
import { Invitation } from "../people/Invitation";
import { SeatPicker } from "../people/Seats";
import { TableContext } from "../session/context";
import { Drafts } from "../session/drafts";
import { saveGame } from "../session/saveGame";
import { Session } from "../session/session";
import { AtTheTable } from "./AtTheTable";
import { BackgroundSync } from "./BackgroundSync";
import { PanelBoundary, TableBoundary } from "./boundaries";
import { ClosedTable, Gone } from "./ClosedTable";
import { Watching } from "./Watching";

export function TableScreen({ id, loadGame }: { id: string; loadGame: LoadGame }) {
  const opening = useLoaded(() => Session.open(id, loadGame), [id]);
  const session = opening.value;
  const table = useMemo(() => session && { session, drafts: new Drafts(session) }, [session]);
  useEffect(keepScreenOn, []);
  useLoaded(async () => session && loadGame(session.game), [language.value]);

  const failure = session?.gone.value ?? opening.error;
  if (failure instanceof Rejected && failure.problem.status === 404) {
    return <Gone id={id} why={failure.message} />;
  }
  if (!table)
    return <LoadingPage {...opening}>{opening.error && <SaveButton saved={id} />}</LoadingPage>;
  return (
    <TableContext.Provider value={table}>
      <PanelBoundary>
        <BackgroundSync id={id} session={table.session} />
      </PanelBoundary>
      <TableBoundary>
        {table.session.isMoved ? (
          <ClosedTable id={id} session={table.session} />
        ) : table.session.watching ? (
          <Watching />
        ) : table.session.seat.value ? (
          <AtTheTable />
        ) : (
          <Page title={t("invite")}>
            <Invitation />
            <SeatPicker />
          </Page>
        )}
      </TableBoundary>
    </TableContext.Provider>
  );
}

/** The export still works if only the game's screens failed to load. */
function SaveButton({ saved }: { saved: string }) {
  const { token, game } = savedTables.value[saved] ?? {};
  if (!token || !game) return null;
  return (
    <button type="button" onClick={() => saveGame({ id: tableIdOf(saved), token, game })}>
      {t("export_game")}
    </button>
  );
}
