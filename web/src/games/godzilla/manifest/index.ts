import type { EffectiveMove, Schemas, State } from "../../../api/types";
import type { GameManifest } from "../../manifests";
import emblem from "./emblem.svg?no-inline";
import { t } from "./words";
import "./palette.css";

/**
 * A table that starts with counters does not ask who plays which kaiju, and assigns them in order.
 * At such a table, only a correction chooses one.
 */
function wasChosen(state: State, moves: EffectiveMove["move"][], seat: string): boolean {
  const firstSwitch = moves.find((move) => move.type === "set_tracking");
  const beganInFull = firstSwitch ? firstSwitch.tracking !== "full" : state.tracking === "full";
  const edits = moves.flatMap((move) => (move.type === "adjust" ? move.edits : []));
  return beganInFull || edits.some(({ key }) => key === `players.${seat}.kaiju`);
}

export const manifest: GameManifest<Schemas["GodzillaState"]> = {
  emblem,
  roundField: "round",
  roundName: (round) => t("round", { round }),
  side: { field: "kaiju", label: () => t("side"), prompt: () => t("name_sides"), wasChosen },
  startPlayer: (state) => state.king,
  startPlayerChangesMidRound: true,
};
