import type { GameUi } from "../../table/model/gameUi";
import { BoardTab } from "./board/BoardTab";
import { SpaceQuestion } from "./board/SpaceQuestion";
import { Status } from "./board/Status";
import { CardQuestion } from "./cards/CardQuestion";
import * as describe from "./describe";
import { Pieces } from "./forms/Pieces";
import { ScoreForm } from "./forms/ScoreForm";
import { Setup } from "./forms/Setup";
import { Holdings } from "./mat/Holdings";
import { learn, type MarsMove, type MarsState } from "./model";
import * as settings from "./settings";
import { arithmetic } from "./turn/Payment";
import { Play } from "./turn/Play";
import { Review } from "./turn/Review";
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
