import type { Combat } from "./model";

/** Undoing an entry from the first release restores a combat without the newer fields. */
export function upgradeCombat({ blasts = {}, played = {}, bout, ...combat }: Combat): Combat {
  const { felled = {}, notes = [] } = bout ?? {};
  return { ...combat, blasts, played, bout: bout && { ...bout, felled, notes } };
}
