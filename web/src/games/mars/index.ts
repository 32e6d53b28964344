import type { GameUi } from "../../table/model/gameUi";
import { BoardTab } from "./board/BoardTab";
import { SpaceQuestion } from "./board/SpaceQuestion";
import { Status } from "./board/Status";
import { CardQuestion } from "./cards/CardQuestion";
import { counters } from "./counters";
import { boxes, Unsettled } from "./expansion";
import { EXPANSIONS } from "./expansions";
import { Pieces } from "./forms/Pieces";
import { ScoreForm } from "./forms/ScoreForm";
import { Setup, setUpLike } from "./forms/Setup";
import { Standings } from "./honours/Standings";
import { PATHS } from "./icons";
import { NOTATION } from "./icons/notation";
import { sourceName } from "./labels";
import { Holdings } from "./mat/Mat";
import { learn, type MarsState } from "./model";
import * as settings from "./settings";
import { ActionQuestion } from "./turn/ActionQuestion";
import { Play } from "./turn/Play";
import { Review } from "./turn/Review";
import "./mars.css";

boxes.push(...EXPANSIONS);
Object.assign(PATHS, ...boxes.map((box) => box.icons));
Object.assign(NOTATION, ...boxes.map((box) => box.notation));

export const ui: GameUi<MarsState> = {
  ...settings,
  learn,
  sourceName,
  hasEarnings: true,
  ScoreForm,
  Pieces,
  Setup,
  setUpLike,
  Status,
  Unsettled,
  Play,
  counters,
  Board: BoardTab,
  Standings,
  Review,
  Holdings,
  hasBox: true,
  bggId: 167791,
  questions: Object.assign(
    {
      space: SpaceQuestion,
      play_card: CardQuestion,
      option: ActionQuestion,
      card_action: ActionQuestion,
    },
    ...boxes.map((box) => box.questions),
  ),
};
