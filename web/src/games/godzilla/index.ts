import type { GameUi } from "../../table/model/gameUi";
import { counters } from "./counters";
import { PieceEditor } from "./forms/PieceEditor";
import { ScoreForm } from "./forms/ScoreForm";
import { Setup, setUpLike } from "./forms/Setup";
import { Holdings } from "./mat/Mat";
import { Status } from "./mat/Status";
import { type GodzillaState, learn, sourceName } from "./model";
import { questions } from "./questions";
import * as settings from "./settings";
import { Play } from "./turn/Play";
import "./godzilla.css";

export const ui: GameUi<GodzillaState> = {
  ...settings,
  learn,
  sourceName,
  hasBox: true,
  Setup,
  setUpLike,
  Status,
  Play,
  counters,
  Holdings,
  Pieces: PieceEditor,
  ScoreForm,
  questions,
};
