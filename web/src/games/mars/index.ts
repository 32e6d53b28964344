import type { GameUi } from "../game";
import { BoardTab } from "./BoardTab";
import * as describe from "./describe";
import { learn, type MarsMove, type MarsState } from "./model";
import { Payment } from "./Payment";
import { Play } from "./Play";
import { Setup } from "./Setup";
import { SpaceQuestion } from "./SpaceQuestion";
import { Status } from "./Status";
import "./mars.css";

export const ui: GameUi<MarsState, MarsMove> = {
  ...describe,
  learn,
  Setup,
  Status,
  Play,
  Board: BoardTab,
  Review: Payment,
  questions: { space: SpaceQuestion },
};
