/** The names to show for the ids in a result. */

import type { GameUi } from "../../table/model/gameUi";
import type { SelectOptions } from "../../ui/forms/Setting";
import type { Side } from "./result";

/** Every side, map and expansion of one game. */
export type Labels = Record<"sides" | "maps" | "expansions", SelectOptions>;

/** Without `ui`, such as on a first visit offline, the ids are shown instead. */
export function labelsOf(ui?: GameUi): Labels {
  return {
    sides: ui?.sides?.() ?? [],
    maps: ui?.maps?.() ?? [],
    expansions: ui?.expansions?.() ?? [],
  };
}

/** Prefers the translated name from the catalogue, then the stored name, then the id. */
export function sideLabel({ id, name }: Side, sides: SelectOptions): string {
  const titleCase = id.replaceAll("_", " ").replace(/\b[a-z]/g, (first) => first.toUpperCase());
  return sides.find(([other]) => other === id)?.[1] ?? name ?? titleCase;
}
