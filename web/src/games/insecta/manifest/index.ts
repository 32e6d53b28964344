import type { Schemas } from "../../../api/types";
import type { GameManifest } from "../../manifests";
import emblem from "./emblem.svg?no-inline";
import { t } from "./words";
import "./palette.css";

export const manifest: GameManifest<Schemas["InsectaState"]> = {
  emblem,
  roundField: "round",
  roundName: (round) => t("round", { round }),
  side: { field: "researcher", label: () => t("side"), prompt: () => t("name_sides") },
  startPlayer: ({ players }) =>
    Object.entries(players).sort(([, a], [, b]) => a.last_space - b.last_space)[0]?.[0],
};
