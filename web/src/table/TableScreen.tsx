import { useEffect, useMemo, useState } from "preact/hooks";
import { Rejected } from "../api/client";
import { loadGame } from "../games/registry";
import { go } from "../route";
import { EVERYONE, forgetTable } from "../storage";
import { Icon, IconButton } from "../ui/Icon";
import { Page, Waiting } from "../ui/Page";
import { Sheet } from "../ui/Sheet";
import { useLoaded } from "../ui/useLoaded";
import { language, t } from "../words";
import { TableContext, useTable } from "./context";
import { DraftSheet } from "./DraftSheet";
import { Drafts } from "./drafts";
import { History } from "./History";
import { Invitation } from "./Invitation";
import { LastEntry } from "./LastEntry";
import { Menu } from "./Menu";
import { ScoreTab } from "./ScoreTab";
import { PlayerStrip, SeatPicker } from "./Seats";
import { Session } from "./session";
import "./table.css";

const TABS = ["play", "board", "history", "score"] as const;
type Tab = (typeof TABS)[number];

export function TableScreen({ id }: { id: string }) {
  const opening = useLoaded(() => Session.open(id), [id]);
  const session = opening.value;
  const table = useMemo(() => session && { session, drafts: new Drafts(session) }, [session]);
  useEffect(() => session?.follow(), [session]);
  useLoaded(async () => session && loadGame(session.game), [language.value]);

  const failure = session?.gone.value ?? opening.error;
  if (failure instanceof Rejected && failure.problem.status === 404) {
    return <Gone id={id} why={failure.message} />;
  }
  if (!table) return <Waiting {...opening} />;
  return (
    <TableContext.Provider value={table}>
      {table.session.seat.value ? <AtTheTable /> : <Arriving />}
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

function AtTheTable() {
  const { session, drafts } = useTable();
  const { ui, state } = session;
  const [tab, setTab] = useState<Tab>("play");
  const [sheet, setSheet] = useState<"menu" | "invite" | null>(null);
  const isOver = ui.waitingOn(state).length === 0;
  useEffect(() => setTab(isOver ? "score" : "play"), [isOver]);

  return (
    <div class="table" aria-busy={drafts.busy.value} data-revision={session.revision}>
      <header>
        <div class="bar">
          <h1>{ui.heading(state)}</h1>
          {!session.connected.value && <span class="offline">{t("offline")}</span>}
          <IconButton icon="invite" label={t("invite")} onClick={() => setSheet("invite")} />
          <IconButton icon="menu" label={t("menu")} onClick={() => setSheet("menu")} />
        </div>
        <ui.Status />
        {session.players.length > 1 && <PlayerStrip onPick={() => setTab("play")} />}
      </header>
      <main class="stack" key={tab}>
        {tab === "play" && <Home />}
        {tab === "board" && ui.Board && <ui.Board />}
        {tab === "history" && <History />}
        {tab === "score" && <ScoreTab />}
      </main>
      <LastEntry />
      <nav class="tabs">
        {TABS.filter((each) => each !== "board" || ui.Board).map((each) => (
          <button type="button" key={each} aria-current={each === tab} onClick={() => setTab(each)}>
            <Icon name={each} />
            {t(`tab_${each}`)}
          </button>
        ))}
      </nav>
      {sheet === "menu" && <Menu onClose={() => setSheet(null)} />}
      {sheet === "invite" && (
        <Sheet title={t("invite")} onClose={() => setSheet(null)}>
          <Invitation />
        </Sheet>
      )}
      {drafts.open.value && <DraftSheet draft={drafts.open.value} />}
    </div>
  );
}

function Home() {
  const { session } = useTable();
  const player = session.player.value;
  const isGuest = session.visiting.value && session.seat.value !== EVERYONE;
  const leave = () => {
    session.visiting.value = null;
  };
  return (
    <>
      {isGuest && (
        <button type="button" class={`visiting ${player}`} onClick={leave}>
          {t("visiting", { name: session.nameOf(player) })}
        </button>
      )}
      <session.ui.Play key={player} player={player} />
    </>
  );
}
