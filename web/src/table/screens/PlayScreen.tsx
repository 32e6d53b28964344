import { useEffect, useState } from "preact/hooks";
import { EVERYONE, saveTable } from "../../storage";
import { Button } from "../../ui/controls";
import { Icon, IconButton } from "../../ui/Icon";
import { Notice } from "../../ui/Notice";
import { ScrollToTop } from "../../ui/ScrollToTop";
import { Sheet } from "../../ui/Sheet";
import { Emblem } from "../../ui/theme/Emblem";
import { language, t } from "../../words";
import { OutdatedBoxBanner } from "../box/OutdatedBoxBanner";
import { AdjustSheet } from "../corrections/AdjustSheet";
import { HouseRules } from "../corrections/HouseRules";
import { Counters, EndButton } from "../counters/Counters";
import { EndSheet } from "../counters/EndSheet";
import { ChangedOutcome } from "../draft/ChangedOutcome";
import { ReadiedMoveRow } from "../draft/ReadiedMoveRow";
import { WriteSheet } from "../draft/WriteSheet";
import { Attacks } from "../entries/Attacks";
import { History } from "../entries/History";
import { LastEntry } from "../entries/LastEntry";
import { SavedMark, WaitingEntries } from "../entries/WaitingEntries";
import { Devices } from "../people/Devices";
import { Invitation, WatchLink } from "../people/Invitation";
import { PlayerStrip } from "../people/Seats";
import { TurnNotice, turnClasses } from "../people/TurnNotice";
import { RematchOffer } from "../rematch/RematchOffer";
import { ScoreTab } from "../score/ScoreTab";
import { heading } from "../session/captions";
import { useTable } from "../session/context";
import { moveLabel } from "../session/labels";
import { loadOffers } from "../session/offers";
import { PanelBoundary, SheetBoundary } from "./errorBoundaries";
import { Heading } from "./Heading";
import { Menu } from "./Menu";

const TABS = ["play", "board", "history", "score"] as const;
type Tab = (typeof TABS)[number];

export function PlayScreen() {
  const { session, writer } = useTable();
  const { ui, state, isOver, isCountersOnly } = session;
  const [tab, setTab] = useState<Tab>("play");
  const [sheet, setSheet] = useState<
    "menu" | "invite" | "adjust" | "house_rules" | "devices" | "end" | null
  >(null);
  const past = session.past.value;
  useEffect(
    () => setTab(isOver || state.missing_figures ? "score" : "play"),
    [isOver, past, isCountersOnly],
  );
  useEffect(() => void (isOver && sheet === "end" && setSheet(null)), [isOver]);
  const close = () => setSheet(null);
  const end = () => setSheet("end");
  const write = writer.openWrite.value;
  // A move that was entered into the past has become an amendment.
  useEffect(() => void (past && write?.kind === "amendment" && session.returnToPresent()), [write]);
  const hasBoard = ui.Board && !isCountersOnly;

  return (
    <div
      class={isCountersOnly ? "table counters-only" : "table"}
      aria-busy={session.busy}
      data-revision={session.revision}
    >
      <PanelBoundary fallback={<PlainHeader onOpen={setSheet} />}>
        <Header tab={tab} onPick={() => setTab("play")} onOpen={setSheet} />
      </PanelBoundary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a tab with no control must scroll by keys. */}
      <main class="stack" key={`${tab} ${isOver}`} tabIndex={0}>
        <PanelBoundary>
          {tab === "play" && <Home onEnd={end} />}
          {tab === "board" && ui.Board && <ui.Board />}
          {tab === "history" && <History />}
          {tab === "score" && isCountersOnly && <EndButton onEnd={end} />}
          {tab === "score" && <ScoreTab />}
        </PanelBoundary>
        <PanelBoundary>{tab === "board" && ui.Standings && <ui.Standings />}</PanelBoundary>
        <PanelBoundary>{tab === "board" && ui.Overview && <ui.Overview />}</PanelBoundary>
      </main>
      {past ? (
        <Button class="banner past" onClick={() => session.returnToPresent()}>
          {t(`past_${past.op}`, {
            what:
              past.entry.language === language.value
                ? past.entry.summary
                : moveLabel(session, past.entry.move),
          })}
        </Button>
      ) : (
        <>
          <PanelBoundary>
            <RematchOffer />
          </PanelBoundary>
          <div class="notices" aria-live="polite">
            <PanelBoundary>
              <Attacks />
            </PanelBoundary>
            <PanelBoundary>
              <WaitingEntries />
            </PanelBoundary>
            <PanelBoundary>
              <OutdatedBoxBanner />
            </PanelBoundary>
            {tab === "play" && state.backfilling && (
              <Notice icon="adjust" onClick={() => setSheet("adjust")}>
                {t("backfilling_note")}
              </Notice>
            )}
          </div>
          <PanelBoundary>
            <LastEntry />
          </PanelBoundary>
          <nav class="tabs">
            {TABS.filter((name) => name !== "board" || hasBoard).map((name) => (
              <Button key={name} aria-current={name === tab} onClick={() => setTab(name)}>
                <Icon name={name} />
                {t(`tab_${name}`)}
              </Button>
            ))}
          </nav>
        </>
      )}
      <SheetBoundary key={sheet} onClose={close}>
        {sheet === "menu" && <Menu onClose={close} onOpen={setSheet} />}
        {sheet === "adjust" && <AdjustSheet onClose={close} />}
        {sheet === "house_rules" && <HouseRules onClose={close} />}
        {sheet === "devices" && <Devices onClose={close} />}
        {sheet === "end" && isCountersOnly && !isOver && <EndSheet onClose={close} />}
        {sheet === "invite" && (
          <Sheet title={t("invite")} onClose={close}>
            <Invitation />
            {!session.isOnPhone && <WatchLink />}
          </Sheet>
        )}
      </SheetBoundary>
      {write && (
        <SheetBoundary key={write.id} onClose={() => session.dispatch("toggle", write.id)}>
          <WriteSheet write={write} />
        </SheetBoundary>
      )}
      <PanelBoundary>{!write && <ChangedOutcome />}</PanelBoundary>
    </div>
  );
}

interface HeaderProps {
  tab: Tab;
  onPick: () => void;
  onOpen: (sheet: "menu" | "invite" | "adjust") => void;
}

function Header({ tab, onPick, onOpen }: HeaderProps) {
  const { session } = useTable();
  const { ui, isOver, isCountersOnly } = session;
  const title = heading(session);
  // Cache every player's offers, since a shared phone needs them all if it goes offline.
  useEffect(() => {
    if (session.seat.value !== EVERYONE) return;
    for (const player of session.players) loadOffers(session, player).catch(() => {});
  }, [title]);
  const Status = isCountersOnly ? ui.counters?.Status : ui.Status;
  // After the game, the strip is needed only to reach another player's mat.
  const hasStrip = session.players.length > 1 && (!isOver || tab === "play");
  return (
    <header class={turnClasses(session)}>
      <div class="bar band">
        <Emblem game={session.game} size={28} />
        <TurnNotice>
          <Heading text={title} />
        </TurnNotice>
        <SavedMark />
        <IconButton icon="adjust" label={t("adjust")} onClick={() => onOpen("adjust")} />
        <IconButton icon="invite" label={t("invite")} onClick={() => onOpen("invite")} />
        <IconButton icon="menu" label={t("menu")} onClick={() => onOpen("menu")} />
      </div>
      <PanelBoundary>{Status && !isOver && <Status />}</PanelBoundary>
      <PanelBoundary>{hasStrip && <PlayerStrip onPick={onPick} />}</PanelBoundary>
    </header>
  );
}

/** Reads no game state, so that the menu can always be reached. */
function PlainHeader({ onOpen }: Pick<HeaderProps, "onOpen">) {
  return (
    <header>
      <div class="bar band">
        <h1>Tablekeeper</h1>
        <IconButton icon="menu" label={t("menu")} onClick={() => onOpen("menu")} />
      </div>
    </header>
  );
}

function Home({ onEnd }: { onEnd: () => void }) {
  const { session } = useTable();
  const player = session.player.value;
  const isOtherSeat =
    session.viewedPlayer.value && session.seat.value !== EVERYONE && !session.past.value;
  const leave = () => {
    session.viewedPlayer.value = null;
  };
  const takeOver = () => {
    saveTable(session.id, { seat: player });
    leave();
  };
  return (
    <>
      {isOtherSeat && (
        <div class="columns">
          <Button class={`other-seat ${player}`} onClick={leave}>
            {t("visiting", { name: session.nameOf(player) })}
          </Button>
          <Button class="other-seat" onClick={takeOver}>
            {t("take_seat")}
          </Button>
        </div>
      )}
      <ScrollToTop trigger={`${player} ${heading(session)}`} />
      {!session.isCountersOnly && <ReadiedMoveRow />}
      {session.isCountersOnly ? (
        <Counters key={player} player={player} onEnd={onEnd} />
      ) : (
        <session.ui.Play key={player} player={player} />
      )}
    </>
  );
}
