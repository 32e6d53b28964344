import { render } from "preact";
import { App } from "./App";
import { fetchRulesAhead } from "./api/rules";
import { followResults } from "./results/storage/follow";
import { askForLastingStorage, hasOwnTables } from "./start/backup/lasting";
import { keepRecoverable } from "./start/backup/recovery";
import { stayAboveKeyboard } from "./ui/keyboard";
import { wearPalettes } from "./ui/looks/palette";
import "./table/screens/table.css";
import "./ui/theme.css";
import "./ui/controls.css";
import { keepUpToDate } from "./updates";

keepUpToDate().catch(console.warn);
stayAboveKeyboard();
wearPalettes();
keepRecoverable();
followResults();
askForLastingStorage();
render(<App />, document.getElementById("app") as HTMLElement);
addEventListener("load", () => {
  fetchRulesAhead();
  hasOwnTables.subscribe((has) => {
    if (!has || navigator.serviceWorker?.controller) return;
    import("./GameScreen").then(({ preload }) => preload()).catch(() => {});
  });
  import("./api/phoneTables").then(({ relistPhoneTables }) => relistPhoneTables()).catch(() => {});
});
