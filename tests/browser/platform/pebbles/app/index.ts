import { defaultUi } from "../../table/model/defaultUi";
import type { GameUi } from "../../table/model/gameUi";
import { Play, type PebblesState, ScoreForm } from "./screens";

export const ui: GameUi<PebblesState> = {
  ...defaultUi,
  Play,
  ScoreForm,
  standing: (state, player) => `${state.players[player]?.pebbles}`,
  heading: (state) => `${state.turn}`,
  waitingOn: (state) => [state.active_player ?? "p1"],
  describeChange: () => null,
  onTheTable: () => [],
};
