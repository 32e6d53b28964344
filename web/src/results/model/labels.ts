/** Names the ids in a result. */

import type { GameUi } from "../../table/model/gameUi";
import type { SelectOptions } from "../../ui/forms/Setting";

/** Every side, map and expansion of one game. */
export type Labels = Record<"sides" | "maps" | "expansions", SelectOptions>;

/** Without `ui`, such as on a first visit offline, ids stand in for names. */
export function labelsOf(ui?: GameUi): Labels {
  return {
    sides: ui?.sides?.() ?? [],
    maps: ui?.maps?.() ?? [],
    expansions: ui?.expansions?.() ?? [],
  };
}
