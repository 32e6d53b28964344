import { useEffect, useLayoutEffect } from "preact/hooks";
import { isStoredByLaterRelease } from "./formats";
import { route } from "./route";
import { isRecovering } from "./start/backup/recoveryCookie";
import { JoinByLink, WatchByLink } from "./start/Join";
import { Start } from "./start/Start";
import { isStorageFull } from "./storage";
import { sendInBackground } from "./table/outbox/browserOutboxes";
import { resumeTransfers } from "./table/transfer/transfers";
import { guardTaps } from "./ui/device/tapGuard";
import { ErrorSheet, showError } from "./ui/ErrorSheet";
import { lazyScreen } from "./ui/lazyScreen";
import { LoadingPage } from "./ui/Page";
import { reload, StorageLostSheet } from "./ui/Reload";
import { t } from "./words";

const GameScreen = lazyScreen(async () => (await import("./GameScreen")).GameScreen);

function Screen() {
  if (isStoredByLaterRelease.value) {
    return <LoadingPage error={new Error(t("newer_release"))} retry={reload} />;
  }
  if (isRecovering.value && /^(join=|\/table\/)/.test(route.value)) return <LoadingPage />;
  if (route.value.startsWith("join=")) return <JoinByLink secret={route.value.slice(5)} />;
  if (route.value.startsWith("watch=")) return <WatchByLink link={route.value.slice(6)} />;
  return route.value.split("/")[1] ? <GameScreen /> : <Start />;
}

export function App() {
  useLayoutEffect(guardTaps, []);
  useEffect(sendInBackground, []);
  useEffect(resumeTransfers, []);
  useEffect(() => isStorageFull.subscribe((is) => is && showError(t("storage_full"))), []);
  return (
    <>
      <Screen />
      <StorageLostSheet />
      <ErrorSheet />
    </>
  );
}
