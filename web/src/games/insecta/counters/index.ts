import type { CountersUi } from "../../../table/model/gameUi";
import { Status } from "../board/Status";
import type { InsectaState } from "../model";
import { t } from "../words";
import { allHaveSpaces, TurnOrder } from "./TurnOrder";

export const counters: CountersUi<InsectaState> = {
  about: () => t("about_counters"),
  Status,
  Actions: TurnOrder,
  sheetReads: ({ players }) => Object.values(players).map(({ fragments }) => fragments),
  // If no spaces are entered, only the players know when the last round ends.
  suggestsEnd: (state) =>
    state.last_round &&
    (allHaveSpaces(state) || !Object.values(state.players).some((player) => player.space)),
};
