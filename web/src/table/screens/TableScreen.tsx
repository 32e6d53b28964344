import { useEffect, useMemo } from "preact/hooks";
import { Rejected } from "../../api/client";
import { savedTables, tableIdOf } from "../../storage";
import { Button } from "../../ui/controls";
import { keepScreenOn } from "../../ui/device/wakeLock";
import { LoadingPage, Page } from "../../ui/Page";
import { useLoaded } from "../../ui/useLoaded";
import { language, t } from "../../words";
import type { LoadGame } from "../model/gameUi";
import { Invitation } from "../people/Invitation";
import { SeatPicker } from "../people/Seats";
import { TableContext } from "../session/context";
import { saveGame } from "../session/saveGame";
import { Session } from "../session/session";
import { Writer } from "../session/writer";
import { BackgroundSync } from "./BackgroundSync";
import { ClosedTable, MissingTable } from "./ClosedTable";
import { PanelBoundary, TableBoundary } from "./errorBoundaries";
import { PlayScreen } from "./PlayScreen";
import { WatchScreen } from "./WatchScreen";

export function TableScreen({ id, loadGame }: { id: string; loadGame: LoadGame }) {
  const opening = useLoaded(() => Session.open(id, loadGame), [id]);
  const session = opening.value;
  const table = useMemo(() => session && { session, writer: new Writer(session) }, [session]);
  useEffect(keepScreenOn, []);
  useLoaded(async () => session && loadGame(session.game), [language.value]);

  const failure = session?.notFound.value ?? opening.error;
  if (failure instanceof Rejected && failure.problem.status === 404) {
    return <MissingTable id={id} reason={failure.message} />;
  }
  if (!table)
    return (
      <LoadingPage {...opening}>{opening.error && <ExportButton tableKey={id} />}</LoadingPage>
    );
  return (
    <TableContext.Provider value={table}>
      <PanelBoundary>
        <BackgroundSync id={id} session={table.session} />
      </PanelBoundary>
      <TableBoundary>
        {table.session.isMoved ? (
          <ClosedTable id={id} session={table.session} />
        ) : table.session.isWatching ? (
          <WatchScreen />
        ) : table.session.seat.value ? (
          <PlayScreen />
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
function ExportButton({ tableKey }: { tableKey: string }) {
  const { token, game } = savedTables.value[tableKey] ?? {};
  if (!token || !game) return null;
  return (
    <Button onClick={() => saveGame({ id: tableIdOf(tableKey), token, game })}>
      {t("export_game")}
    </Button>
  );
}
