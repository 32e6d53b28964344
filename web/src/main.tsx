import { render } from "preact";
import { App } from "./App";
import "./ui/theme.css";
import "./ui/controls.css";

render(<App />, document.getElementById("app") as HTMLElement);
