import type { GameUi } from "../../table/model/gameUi";
import { counters } from "./counters";
import { PieceEditor } from "./forms/PieceEditor";
import { ScoreForm } from "./forms/ScoreForm";
import { prefillRematch, Setup } from "./forms/Setup";
import { Holdings } from "./mat/Mat";
import { Status } from "./mat/Status";
import { type GodzillaState, setCatalogue, sourceName } from "./model";
import { questions } from "./questions";
import * as settings from "./settings";
import { Play } from "./turn/Play";
import "./godzilla.css";

export const ui: GameUi<GodzillaState> = {
  ...settings,
  setCatalogue,
  sourceName,
  hasBox: true,
  Setup,
  prefillRematch,
  Status,
  Play,
  counters,
  Holdings,
  Pieces: PieceEditor,
  ScoreForm,
  questions,
};
