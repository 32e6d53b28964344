import type { Schemas } from "../../../api/types";
import type { GameManifest } from "../../manifests";
import emblem from "./emblem.svg?no-inline";
import { t } from "./words";
import "./palette.css";

export const manifest: GameManifest<Schemas["GuardiansState"]> = {
  emblem,
  roundField: "turn",
  roundName: (round) => t("round", { round }),
  hasPoints: false,
  side: { field: "guardian", label: () => t("side"), prompt: () => t("name_sides") },
  startPlayer: ({ phase, first_player }) =>
    phase === "setup" || phase === "organise" ? undefined : first_player,
};
