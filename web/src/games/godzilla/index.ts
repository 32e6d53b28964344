import type { GameUi } from "../game";
import * as describe from "./describe";
import { Holdings } from "./Mat";
import { type GodzillaMove, type GodzillaState, learn } from "./model";
import { Pieces } from "./Pieces";
import { Play } from "./Play";
import { questions } from "./questions";
import { ScoreForm } from "./ScoreForm";
import { Setup } from "./Setup";
import { Status } from "./Status";
import * as settings from "./settings";
import "./godzilla.css";

export const ui: GameUi<GodzillaState, GodzillaMove> = {
  ...describe,
  ...settings,
  learn,
  hasBox: true,
  Setup,
  Status,
  Play,
  Holdings,
  Pieces,
  ScoreForm,
  questions,
};
