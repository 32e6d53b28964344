import { storedSignal } from "../../../../storage";
import { SpaceQuestion } from "../../board/SpaceQuestion";
import { CardQuestion } from "../../cards/CardQuestion";
import type { Expansion } from "../../expansion";
import { t } from "../words";
import { AddCards } from "./AddCards";
import { EnergyToHeat } from "./EnergyToHeat";
import { ResourceMixQuestion } from "./ResourceMixQuestion";
import { PlayWaiting, WaitingCards } from "./Robots";
import { playerSettings, tableSettings } from "./settings";
import "./promos.css";

export const promos = {
  id: "promos",
  isEnabled: (state) => state.promos,
  choice: { label: () => t("promos"), on: storedSignal("mars.promos", false) },
  switchable: true,

  phases: { production: EnergyToHeat },
  playerPanels: { turn: PlayWaiting, mat: WaitingCards, pieces: AddCards },
  questions: {
    marker_space: SpaceQuestion,
    host_card: CardQuestion,
    play_corporation: CardQuestion,
    gain_any_mix: ResourceMixQuestion,
  },
  icons: {
    nomads: "M2 20L12 4l10 16zM8.5 20l3.5-6 3.5 6",
    cathedral: "M6 22v-8l6-5 6 5v8zM12 9V1M8.5 4h7",
    new_holland: "M5 15V8h4v7V3h6v12v-5h4v5M2 20c3-4 7 3 10 0s7 3 10 0",
  },
  offMap: { stanford_torus: { at: [156, -138.56], label: () => t("stanford_torus") } },
  markersOn: ({ nomads, cathedrals }, space) => [
    ...(nomads === space ? ["nomads"] : []),
    ...(cathedrals[space] ? ["cathedral"] : []),
  ],

  tableSettings,
  playerSettings,
} satisfies Expansion;
