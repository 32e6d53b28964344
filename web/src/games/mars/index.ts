import type { GameUi } from "../game";
import { BoardTab } from "./BoardTab";
import { CardQuestion } from "./CardQuestion";
import * as describe from "./describe";
import { Holdings } from "./Holdings";
import { learn, type MarsMove, type MarsState } from "./model";
import { arithmetic } from "./Payment";
import { Pieces } from "./Pieces";
import { Play } from "./Play";
import { Review } from "./Review";
import { ScoreForm } from "./ScoreForm";
import { Setup } from "./Setup";
import { SpaceQuestion } from "./SpaceQuestion";
import { Status } from "./Status";
import * as settings from "./settings";
import "./mars.css";

export const ui: GameUi<MarsState, MarsMove> = {
  ...describe,
  ...settings,
  learn,
  ScoreForm,
  Pieces,
  Setup,
  Status,
  Play,
  Board: BoardTab,
  Review,
  Holdings,
  arithmetic,
  bggId: 167791,
  questions: { space: SpaceQuestion, play_card: CardQuestion, play_prelude: CardQuestion },
};
