import type { GameUi } from "../../table/model/gameUi";
import { SearchableAnswers } from "./abilities/SearchableAnswers";
import { SpaceAnswers } from "./abilities/SpaceAnswers";
import { Board } from "./board/Board";
import { Status } from "./board/Status";
import { SurvivorCountReview } from "./combat/Outcomes";
import { counters } from "./counters";
import { PieceEditor } from "./forms/PieceEditor";
import { ScoreForm } from "./forms/ScoreForm";
import { Setup } from "./forms/Setup";
import { goalsOf, sourceName } from "./goals";
import { type GuardiansState, setCatalogue } from "./model";
import * as settings from "./settings";
import { Holdings, Play } from "./turn/Play";
import { t } from "./words";
import "./guardians.css";

export const ui: GameUi<GuardiansState> = {
  ...settings,
  setCatalogue,
  goalsOf,
  sourceName,
  hasBox: true,
  movesAnyoneMayEnter: ["match_up", "combat_outcome", "end_combat"],
  questions: {
    which_card: SearchableAnswers,
    which_class: SearchableAnswers,
    creature_in_hand: SearchableAnswers,
    which_space: SpaceAnswers,
    which_stack: SpaceAnswers,
  },
  discardLabel: () => t("discard_move"),
  counters,
  ScoreForm,
  Pieces: PieceEditor,
  Setup,
  Status,
  Play,
  Holdings,
  Board,
  Review: SurvivorCountReview,
};
