import { useEffect, useMemo } from "preact/hooks";
import { Rejected } from "../../api/client";
import { stayAwake } from "../../ui/awake";
import { coloursOf, useColours } from "../../ui/colours";
import { Page, Waiting } from "../../ui/Page";
import { useLoaded } from "../../ui/useLoaded";
import { language, t } from "../../words";
import type { LoadGame } from "../model/gameUi";
import { Invitation } from "../people/Invitation";
import { SeatPicker } from "../people/Seats";
import { useSeatShown } from "../people/useSeatShown";
import { type Table, TableContext } from "../session/context";
import { Drafts } from "../session/drafts";
import { Session } from "../session/session";
import { useSighted } from "../session/useSighted";
import { AtTheTable } from "./AtTheTable";
import { PanelBoundary, TableBoundary } from "./boundaries";
import { ClosedTable, Gone } from "./ClosedTable";
import { Watching } from "./Watching";

export function TableScreen({ id, loadGame }: { id: string; loadGame: LoadGame }) {
  const opening = useLoaded(() => Session.open(id, loadGame), [id]);
  const session = opening.value;
  const table = useMemo(() => session && { session, drafts: new Drafts(session) }, [session]);
  useEffect(stayAwake, []);
  useLoaded(async () => session && loadGame(session.game), [language.value]);

  const failure = session?.gone.value ?? opening.error;
  if (failure instanceof Rejected && failure.problem.status === 404) {
    return <Gone id={id} why={failure.message} />;
  }
  if (!table) return <Waiting {...opening} />;
  return (
    <TableContext.Provider value={table}>
      <PanelBoundary>
        <Following id={id} {...table} />
      </PanelBoundary>
      <TableBoundary>
        {table.session.isMoved ? (
          <ClosedTable id={id} session={table.session} />
        ) : table.session.watching ? (
          <Watching />
        ) : table.session.seat.value ? (
          <AtTheTable />
        ) : (
          <Arriving />
        )}
      </TableBoundary>
    </TableContext.Provider>
  );
}

/** Keeps the table and the writes on their way to it in step. */
function Following({ id, session, drafts }: Table & { id: string }) {
  useSeatShown(session);
  useColours(coloursOf(session.outlook.value.state));
  useSighted(id, session);
  const held = drafts.outbox.held.value;
  const connected = session.connected.value;
  useEffect(() => session.follow((entry) => drafts.rewrites.hear(entry)), [session]);
  useEffect(() => void (connected && drafts.send()), [connected]);
  // The rules may be ready only after a move has begun to wait.
  useEffect(
    () => void (!connected && session.judgesItself && drafts.send()),
    [connected, session.judgesItself],
  );
  useEffect(() => {
    if (held?.problem) session.catchUp();
    drafts.rewrites.dropRefused();
  }, [held?.id, held?.problem?.code]);
  // A locked phone runs no timers, and the others would wait for its last taps.
  useEffect(() => {
    const close = () => drafts.runs.close();
    document.addEventListener("visibilitychange", close);
    return () => document.removeEventListener("visibilitychange", close);
  }, [drafts]);
  // With no answer, the verdict on show stands until the connection is back.
  useEffect(
    () => void (connected && drafts.judgeAgain().catch(() => {})),
    [session.epoch, session.revision, connected, held?.id],
  );
  return null;
}

function Arriving() {
  return (
    <Page title={t("invite")}>
      <Invitation />
      <SeatPicker />
    </Page>
  );
}
