import type { CountersUi } from "../../../table/model/gameUi";
import { FirstKing } from "../forms/Setup";
import { Status } from "../mat/Status";
import type { GodzillaState } from "../model";
import { t } from "../words";
import { Round } from "./Round";

export const counters: CountersUi<GodzillaState> = {
  about: () => t("about_counters"),
  Setup: FirstKing,
  Status,
  layout: () => [
    { rows: [{ label: "", counters: ["energy", "trophies"] }] },
    { rows: [{ label: t("on_the_track"), counters: ["buildings"] }] },
  ],
  Actions: Round,
  sheetReads: ({ players }) => Object.values(players).map((player) => player.trophies_held ?? 0),
  suggestsEnd: ({ phase }) => phase === "scoring",
};
