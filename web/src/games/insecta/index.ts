import type { GameUi } from "../game";
import { BoardTab } from "./BoardTab";
import { Holdings } from "./Collection";
import * as describe from "./describe";
import { type InsectaMove, type InsectaState, learn } from "./model";
import { Pieces } from "./Pieces";
import { Play } from "./Play";
import { questions } from "./questions";
import { ScoreForm } from "./ScoreForm";
import { Setup } from "./Setup";
import { Status } from "./Status";
import * as settings from "./settings";
import "./insecta.css";

export const ui: GameUi<InsectaState, InsectaMove> = {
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
  Board: BoardTab,
  questions,
};
