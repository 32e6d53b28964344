import type { GameUi } from "../game";
import * as describe from "./describe";
import { Board } from "./Field";
import { type GuardiansMove, type GuardiansState, learn } from "./model";
import { AnotherOutcome } from "./Outcomes";
import { Pieces } from "./Pieces";
import { Holdings, Play } from "./Play";
import { ScoreForm } from "./ScoreForm";
import { Setup } from "./Setup";
import { Status } from "./Status";
import * as settings from "./settings";
import "./guardians.css";

export const ui: GameUi<GuardiansState, GuardiansMove> = {
  ...describe,
  ...settings,
  learn,
  hasBox: true,
  ScoreForm,
  Pieces,
  Setup,
  Status,
  Play,
  Holdings,
  Board,
  Review: AnotherOutcome,
};
