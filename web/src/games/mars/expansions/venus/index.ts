import { storedSignal } from "../../../../storage";
import { flagSetting } from "../../../../ui/forms/Setting";
import type { Expansion } from "../../expansion";
import { bare, times } from "../../icons/elements";
import { limits } from "../../icons/phrases/measures";
import { t } from "../words";
import { VenusSetup, worldGovernment } from "./VenusSetup";
import { WorldGovernment } from "./WorldGovernment";
import "./venus.css";

const BELOW_MAP_Y = 208;

export const venus = {
  id: "venus",
  isEnabled: (state) => state.venus != null,
  choice: { label: () => t("venus"), on: storedSignal("mars.venus", false) },
  Setup: VenusSetup,
  hasCountersSetup: true,
  prefillRematch: (state) => {
    worldGovernment.value = state.world_government;
  },
  scoreSettings: () => [],
  sheet: { venus: true },

  phases: { world_government: WorldGovernment },
  icons: { venus: "M12 3a5.5 5.5 0 100 11 5.5 5.5 0 000-11zM12 14v8M8.5 18.5h7" },
  pictures: {
    raise_venus: ({ facts }) => times(facts.by, bare("venus")),
    ...limits("venus", bare("venus")),
  },
  offMap: {
    dawn_city: { at: [-132, BELOW_MAP_Y], label: () => t("dawn_city") },
    luna_metropolis: { at: [-44, BELOW_MAP_Y], label: () => t("luna_metropolis") },
    maxwell_base: { at: [44, BELOW_MAP_Y], label: () => t("maxwell_base") },
    stratopolis: { at: [132, BELOW_MAP_Y], label: () => t("stratopolis") },
  },

  soloGoalNames: () => ({ terraforming: t("terraform_both") }),

  tableSettings: (_, state) =>
    state ? [flagSetting("world_government", t("world_government"))] : [],
} satisfies Expansion;
