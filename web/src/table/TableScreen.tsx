import { useEffect, useMemo } from "preact/hooks";
import { Rejected } from "../api/client";
import { loadGame } from "../games/registry";
import { go } from "../route";
import { forgetTable } from "../storage";
import { stayAwake } from "../ui/awake";
import { Page, Waiting } from "../ui/Page";
import { useLoaded } from "../ui/useLoaded";
import { language, t } from "../words";
import { AtTheTable } from "./AtTheTable";
import { TableContext } from "./context";
import { Drafts } from "./drafts";
import { Invitation } from "./Invitation";
import { SeatPicker } from "./Seats";
import { Session } from "./session";
import { Watching } from "./Watching";
import "./table.css";

export function TableScreen({ id }: { id: string }) {
  const opening = useLoaded(() => Session.open(id), [id]);
  const session = opening.value;
  const table = useMemo(() => session && { session, drafts: new Drafts(session) }, [session]);
  useEffect(() => session?.follow(), [session]);
  useEffect(stayAwake, []);
  const connected = session?.connected.value;
  useEffect(
    () => void (connected && !session.watching && table?.drafts.outbox.flush()),
    [table, connected],
  );
  useLoaded(async () => session && loadGame(session.game), [language.value]);

  const failure = session?.gone.value ?? opening.error;
  if (failure instanceof Rejected && failure.problem.status === 404) {
    return <Gone id={id} why={failure.message} />;
  }
  if (!table) return <Waiting {...opening} />;
  return (
    <TableContext.Provider value={table}>
      {table.session.watching ? (
        <Watching />
      ) : table.session.seat.value ? (
        <AtTheTable />
      ) : (
        <Arriving />
      )}
    </TableContext.Provider>
  );
}

function Gone({ id, why }: { id: string; why: string }) {
  const forget = () => {
    forgetTable(id);
    go("/", { replace: true });
  };
  return (
    <Page title="Tablekeeper">
      <p role="alert">{why}</p>
      <button type="button" onClick={forget}>
        {t("forget_table")}
      </button>
    </Page>
  );
}

function Arriving() {
  return (
    <Page title={t("invite")}>
      <Invitation />
      <SeatPicker />
    </Page>
  );
}
