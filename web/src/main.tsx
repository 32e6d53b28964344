import { render } from "preact";
import { App } from "./App";
import { fetchRulesAhead } from "./api/rules";
import { followResults } from "./results/keeping/follow";
import { askForLastingStorage } from "./start/keeping/lasting";
import { keepRecoverable } from "./start/keeping/recovery";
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
  import("./api/phoneTables").then(({ relistPhoneTables }) => relistPhoneTables()).catch(() => {});
});
