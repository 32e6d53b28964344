import type { Schemas } from "../../../api/types";
import type { GameManifest } from "../../manifests";
import emblem from "./emblem.svg?no-inline";
import { t } from "./words";
import "./palette.css";

export const manifest: GameManifest<Schemas["MarsState"]> = {
  emblem,
  roundField: "generation",
  roundName: (round) => t("round", { round }),
  side: { field: "corporation", label: () => t("side"), prompt: () => t("name_sides") },
  startPlayer: (state) => state.first_player,
};
