import { render } from "preact";
import { App } from "./App";
import { prefetchRules } from "./api/rulesWorker";
import { startRecordingResults } from "./results/storage/startRecording";
import { hasPhoneTables, requestPersistentStorage } from "./start/backup/persistentStorage";
import { startCookieSync } from "./start/backup/recoveryCookie";
import { runEffectsAfterPaint } from "./ui/device/effectsAfterPaint";
import { stayAboveKeyboard } from "./ui/device/keyboard";
import { applyPalettes } from "./ui/theme/palette";
import "./table/screens/table.css";
import "./ui/theme/base.css";
import "./ui/controls.css";
import { watchForUpdates } from "./updates";

watchForUpdates().catch(console.warn);
stayAboveKeyboard();
runEffectsAfterPaint();
applyPalettes();
startCookieSync();
startRecordingResults();
requestPersistentStorage();
render(<App />, document.getElementById("app") as HTMLElement);
addEventListener("load", () => {
  prefetchRules();
  hasPhoneTables.subscribe((has) => {
    if (!has || navigator.serviceWorker?.controller) return;
    import("./GameScreen").then(({ preload }) => preload()).catch(() => {});
  });
  import("./api/phoneTables").then(({ relistPhoneTables }) => relistPhoneTables()).catch(() => {});
});
