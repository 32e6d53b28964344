import type { CountersUi } from "../../../table/model/gameUi";
import { term } from "../../../words";
import { SoloGoal } from "../board/Status";
import { Setup } from "../forms/Setup";
import { MarsIcon } from "../icons";
import { isLastGeneration } from "../inPlay";
import { isSolo, type MarsState, printed, useMars } from "../model";
import { t } from "../words";
import { Actions } from "./Actions";
import "./counters.css";

function Status() {
  const { state } = useMars();
  if (state.phase === "finished") return null;
  const notice =
    state.phase === "final_greenery" ? "ending" : isLastGeneration(state) && "last_generation";
  if (notice) {
    return (
      <p class="last-generation" role="status">
        {t(notice)}
      </p>
    );
  }
  return isSolo(state) ? <SoloGoal state={state} /> : null;
}

export const counters: CountersUi<MarsState> = {
  about: () => t("counters_note"),
  Setup: (props) => <Setup {...props} forCounters />,
  Status,
  layout: () => [
    {
      columns: [t("stock"), t("production_heading")],
      rows: printed.resources.map((resource) => ({
        label: term("counter", resource),
        icon: <MarsIcon of={resource} />,
        counters: [resource, `${resource}_production`],
      })),
    },
  ],
  Actions,
  suggestsEnd: ({ phase, players }) =>
    phase === "final_greenery" &&
    Object.values(players).every(({ stock, rates }) => stock.plants < (rates?.greenery ?? 0)),
};
