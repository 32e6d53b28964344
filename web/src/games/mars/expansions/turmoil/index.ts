import { storedSignal } from "../../../../storage";
import { sheetCount } from "../../../../table/model/limits";
import { term } from "../../../../words";
import type { Expansion } from "../../expansion";
import { printed } from "../../model";
import { ResourceMixQuestion } from "../promos/ResourceMixQuestion";
import { t } from "../words";
import { FirstEvents } from "./FirstEvents";
import { Lobbying } from "./Lobbying";
import { sourceName } from "./model";
import { Overview, StatusLine } from "./Overview";
import { GlobalEventPhase, NewGovernmentPhase, StepChanges } from "./phases";
import { pictures } from "./pictures";
import { OceanQuestion, PartyQuestion } from "./questions";
import { playerSettings, tableSettings } from "./settings";
import "./turmoil.css";

export const turmoil = {
  id: "turmoil",
  isEnabled: (state) => state.turmoil != null,
  choice: { label: () => t("turmoil"), on: storedSignal("mars.turmoil", false) },
  Setup: FirstEvents,
  scoreSettings: () => [sheetCount("politics", term("part", "politics"), { required: true })],
  sheet: { turmoil: true },

  milestoneThresholds: () => ({ terraformer: printed.terraformer_rating }),

  phases: { global_event: GlobalEventPhase, new_government: NewGovernmentPhase },
  tablePanels: { status: StatusLine, board: Overview },
  playerPanels: { turn: Lobbying, mat: StepChanges },
  questions: {
    send_delegates: PartyQuestion,
    remove_ocean: OceanQuestion,
    gain_any_mix: ResourceMixQuestion,
  },
  icons: {
    delegate: "M12 3a4 4 0 100 8 4 4 0 000-8zM5 21c0-5 3-7 7-7s7 2 7 7z",
    chairman: "M7 13V3h10v10M4 13h16v4H4zM6 17v4M18 17v4",
    influence: "M4 10v4h4l8 5V5l-8 5zM20 9v6",
  },
  pictures,

  remedies: {
    lobby_empty: () => ({
      label: t("pay_for_reserve", { cost: printed.delegate_cost }),
      fields: { source: "reserve" },
    }),
  },
  sourceName,

  tableSettings,
  playerSettings,
} satisfies Expansion;
