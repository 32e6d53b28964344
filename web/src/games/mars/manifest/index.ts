import type { Schemas } from "../../../api/types";
import type { GameManifest } from "../../manifests";
import emblem from "./emblem.svg?no-inline";
import { t } from "./words";
import "./palette.css";

type MarsState = Schemas["MarsState"];

/** Each is also a field of the state, which is null or false at a table without the expansion. */
export const EXPANSION_IDS = [
  "corporate_era",
  "prelude",
  "prelude_2",
  "venus",
  "colonies",
  "turmoil",
  "promos",
] satisfies (keyof MarsState)[];

/** Venus's field is its level, which may be 0. */
function listExpansions(fields: Record<string, unknown>): string[] {
  return EXPANSION_IDS.filter((id) => (fields[id] ?? false) !== false);
}

export const manifest: GameManifest<MarsState> = {
  emblem,
  roundField: "generation",
  roundName: (round) => t("round", { round }),
  side: { field: "corporation", label: () => t("side"), prompt: () => t("name_sides") },
  setup: {
    fromState: (state) => ({ map: state.board, expansions: listExpansions(state) }),
    fromSheet: (sheet: Schemas["MarsSheet"]) => ({
      // A solo sheet does not ask for the map.
      map: sheet.players.length > 1 ? sheet.board : undefined,
      expansions: listExpansions(sheet),
    }),
  },
  startPlayer: (state) => state.first_player,
};
