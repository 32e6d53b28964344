import type { CountersUi } from "../../../table/model/gameUi";
import { Status } from "../board/Status";
import type { InsectaState } from "../model";
import { t } from "../words";
import { allHaveSpaces, Order } from "./Order";

export const counters: CountersUi<InsectaState> = {
  about: () => t("about_counters"),
  Status,
  Actions: Order,
  sheetReads: ({ players }) => Object.values(players).map(({ fragments }) => fragments),
  // At a table that enters no spaces, only the players know when the last round is over.
  suggestsEnd: (state) =>
    state.last_round &&
    (allHaveSpaces(state) || !Object.values(state.players).some((player) => player.space)),
};
