import { defaultUi } from "../../table/model/defaultUi";
import type { GameUi } from "../../table/model/gameUi";
import { Play, type PebblesState, ScoreForm } from "./screens";

export const ui: GameUi<PebblesState> = {
  ...defaultUi,
  Play,
  ScoreForm,
};
