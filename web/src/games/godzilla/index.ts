import type { GameUi } from "../../table/model/gameUi";
import { counters } from "./counters";
import * as describe from "./describe";
import { Pieces } from "./forms/Pieces";
import { ScoreForm } from "./forms/ScoreForm";
import { Setup, setUpLike } from "./forms/Setup";
import { Holdings } from "./mat/Mat";
import { Status } from "./mat/Status";
import { type GodzillaMove, type GodzillaState, learn } from "./model";
import { questions } from "./questions";
import * as settings from "./settings";
import { Play } from "./turn/Play";
import "./godzilla.css";

export const ui: GameUi<GodzillaState, GodzillaMove> = {
  ...describe,
  ...settings,
  learn,
  hasBox: true,
  Setup,
  setUpLike,
  Status,
  Play,
  counters,
  Holdings,
  Pieces,
  ScoreForm,
  questions,
};
