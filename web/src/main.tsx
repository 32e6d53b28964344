import { render } from "preact";
import { App } from "./App";
import "./ui/theme.css";
import "./ui/controls.css";
import { keepUpToDate } from "./updates";

keepUpToDate().catch(console.warn);
render(<App />, document.getElementById("app") as HTMLElement);
