import type { GameUi } from "../../table/model/gameUi";
import { optionsOf, termOptions } from "../../ui/forms/Setting";
import { term } from "../../words";
import { BoardTab } from "./board/BoardTab";
import { SpaceQuestion } from "./board/SpaceQuestion";
import { Status } from "./board/Status";
import { CardQuestion } from "./cards/CardQuestion";
import { counters } from "./counters";
import { expansions, ScorePanels } from "./expansion";
import { EXPANSIONS } from "./expansions";
import { PieceCorrections } from "./forms/PieceCorrections";
import { ScoreForm } from "./forms/ScoreForm";
import { prefillRematch, Setup } from "./forms/Setup";
import { PATHS } from "./icons";
import { PHRASE_PICTURES } from "./icons/phrases";
import { factName, sourceName } from "./labels";
import { EXPANSION_IDS } from "./manifest";
import { ReadOnlyMat } from "./mat/Mat";
import { Overview } from "./mat/Overview";
import { Standings } from "./milestones_awards/Standings";
import { type MarsState, printed, setCatalogue } from "./model";
import { remedyFor } from "./remedies";
import * as settings from "./settings";
import { OptionOrRepeatQuestion } from "./turn/OptionOrRepeatQuestion";
import { Play } from "./turn/Play";
import { Review } from "./turn/Review";
import "./mars.css";

expansions.push(...EXPANSIONS);
Object.assign(PATHS, ...expansions.map((expansion) => expansion.icons));
Object.assign(PHRASE_PICTURES, ...expansions.map((expansion) => expansion.pictures));

/** The term is worded for the middle of a sentence. */
function expansionName(id: string): string {
  return term("expansion", id).replace(/^./, (first) => first.toUpperCase());
}

export const ui: GameUi<MarsState> = {
  ...settings,
  setCatalogue,
  sourceName,
  factName,
  remedyFor,
  Overview,
  ScoreForm,
  Pieces: PieceCorrections,
  Setup,
  prefillRematch,
  Status,
  Unsettled: ScorePanels,
  Play,
  counters,
  Board: BoardTab,
  Standings,
  Review,
  previewsOutOfTurn: true,
  Holdings: ReadOnlyMat,
  hasBox: true,
  maps: () => termOptions("board", Object.keys(printed.boards)),
  expansions: () => optionsOf(EXPANSION_IDS, expansionName),
  bggId: 167791,
  questions: Object.assign(
    {
      space: SpaceQuestion,
      play_card: CardQuestion,
      option: OptionOrRepeatQuestion,
      card_action: OptionOrRepeatQuestion,
    },
    ...expansions.map((expansion) => expansion.questions),
  ),
};
