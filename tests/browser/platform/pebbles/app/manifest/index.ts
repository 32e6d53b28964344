import type { GameManifest } from "../../manifests";
import emblem from "./emblem.svg?no-inline";
import { t } from "./words";
import "./palette.css";

export const manifest: GameManifest = {
  emblem,
  roundField: "turn",
  roundName: (round) => t("round", { round }),
};
