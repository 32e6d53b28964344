import { useEffect, useLayoutEffect } from "preact/hooks";
import { isStoredByLaterRelease } from "./formats";
import { route } from "./route";
import { isRecovering } from "./start/backup/recovery";
import { JoinByLink, WatchByLink } from "./start/Join";
import { Start } from "./start/Start";
import { isStorageFull } from "./storage";
import { sendInBackground } from "./table/outbox/browserOutboxes";
import { keepTransferring } from "./table/transfer/transfers";
import { lazily } from "./ui/lazily";
import { complain, Notice } from "./ui/Notice";
import { Waiting } from "./ui/Page";
import { reload, StorageLostSheet } from "./ui/Reload";
import { guardTaps } from "./ui/taps";
import { t } from "./words";

const GameScreen = lazily(async () => (await import("./GameScreen")).GameScreen);

function Screen() {
  if (isStoredByLaterRelease.value) {
    return <Waiting error={new Error(t("later_release"))} retry={reload} />;
  }
  if (isRecovering.value && /^(join=|\/table\/)/.test(route.value)) return <Waiting />;
  if (route.value.startsWith("join=")) return <JoinByLink secret={route.value.slice(5)} />;
  if (route.value.startsWith("watch=")) return <WatchByLink link={route.value.slice(6)} />;
  return route.value.split("/")[1] ? <GameScreen /> : <Start />;
}

export function App() {
  useLayoutEffect(guardTaps, []);
  useEffect(sendInBackground, []);
  useEffect(keepTransferring, []);
  useEffect(() => isStorageFull.subscribe((is) => is && complain(t("storage_full"))), []);
  return (
    <>
      <Screen />
      <StorageLostSheet />
      <Notice />
    </>
  );
}
