import { getOwn } from "../../records";
import { storedSignal } from "../../storage";
import {
  findNewerMerges,
  keyMerges,
  type NameMerge,
  type NameMerges,
  nameKey,
} from "../model/nameMerges";
import { timestampAfter } from "../model/result";

/** They apply to the results of every game, future ones included. */
export const nameMerges = storedSignal<NameMerges>("name_merges", {});

/** Returns the number of merges that were new, or newer than the stored ones. */
export function saveNameMerges(merges: NameMerges): number {
  const newer = findNewerMerges(nameMerges.peek(), merges);
  nameMerges.value = { ...nameMerges.peek(), ...newer };
  return Object.keys(newer).length;
}

/** Pass null to undo the merge. */
export function mergeName(from: string, into: string | null): void {
  const key = nameKey(from);
  saveNameMerges({ [key]: { from, into, at: timestampAfter(getOwn(nameMerges.peek(), key)?.at) } });
}

export function importMerges(importId: string, merges: NameMerge[]): void {
  saveNameMerges(keyMerges(merges.map((merge) => ({ ...merge, importId }))));
}

export function deleteImportedMerges(importId: string): void {
  const merges = Object.values(nameMerges.peek());
  nameMerges.value = keyMerges(merges.filter((merge) => merge.importId !== importId));
}
