import type { Schemas } from "../../api/types";

type Combat = Schemas["GuardiansCombat"];

/** A phone that is offline may have kept a catalogue that lacks these fields. */
export const CATALOGUE_DEFAULTS = { side_of: {}, texts: {} };

/** Undoing an entry from the first release restores a combat without the newer fields. */
export function upgradeCombat({ blasts = {}, played = {}, bout, ...combat }: Combat): Combat {
  const { felled = {}, notes = [] } = bout ?? {};
  return { ...combat, blasts, played, bout: bout && { ...bout, felled, notes } };
}
