import type { GameUi } from "../../table/model/gameUi";
import { term } from "../../words";
import { BoardTab } from "./board/BoardTab";
import { Status } from "./board/Status";
import { boxValueLabel } from "./boxLabels";
import { counters } from "./counters";
import { PieceEditor } from "./forms/PieceEditor";
import { ScoreForm } from "./forms/ScoreForm";
import { prefillRematch, Setup } from "./forms/Setup";
import { Holdings } from "./mat/Collection";
import { MoveTile } from "./mat/MoveTile";
import { type InsectaState, setCatalogue } from "./model";
import * as settings from "./settings";
import { Play } from "./turn/Play";
import { questions } from "./turn/questions";
import { TieBreak } from "./turn/TieBreak";
import "./insecta.css";

export const ui: GameUi<InsectaState> = {
  ...settings,
  setCatalogue,
  boxValueLabel,
  sourceName: (source) => term("camp", source),
  counters,
  hasBox: true,
  ScoreForm,
  Pieces: PieceEditor,
  Amends: MoveTile,
  Setup,
  prefillRematch,
  Status,
  Unsettled: TieBreak,
  Play,
  Holdings,
  Board: BoardTab,
  questions,
};
