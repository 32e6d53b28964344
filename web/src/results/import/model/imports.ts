/** An import is the results that carry its id. Nothing else about it is stored. */

import { groupBy } from "../../../lists";
import { mergeResults, type Result } from "../../model/result";

export interface PastImport {
  id: string;
  at: number;
  fileName: string;
  count: number;
}

export function makeImportId(fileName: string, at: number): string {
  return `${at} ${fileName}`;
}

function timeOf(importId: string): number {
  return Number.parseInt(importId, 10);
}

export function importIdsOf({ importIds = [], beforeImport }: Result): string[] {
  return beforeImport ? [...importIds, ...importIdsOf(beforeImport)] : importIds;
}

/** Newest first. */
export function listImports(stored: Result[]): PastImport[] {
  return [...groupBy(stored.flatMap(importIdsOf), (id) => id)]
    .map(([id, { length: count }]) => {
      return { id, at: timeOf(id), fileName: id.slice(id.indexOf(" ") + 1), count };
    })
    .sort((a, b) => b.at - a.at);
}

/** `old` is the stored version, if there is one. */
export function applyImport(importId: string, result: Result, old?: Result): Result {
  if (!old) return { ...result, importIds: [importId] };
  // Since the preview, the result may have been removed, or stored by a second tap.
  if (old.say?.isRemoved || old.importIds?.includes(importId)) return old;
  return { ...mergeResults(old, result), importIds: [importId], beforeImport: old };
}

/** Records that a later file has this game too, so that reverting the first import keeps it. */
export function addImportId(importId: string, result?: Result): Result | undefined {
  if (!result?.importIds || importIdsOf(result).includes(importId)) return result;
  return result.beforeImport
    ? { ...result, beforeImport: addImportId(importId, result.beforeImport) }
    : { ...result, importIds: [...result.importIds, importId] };
}

/** Returns null to delete the result. Unlike a removed one, it can then be imported again. */
export function revertImport(importId: string, result?: Result): Result | null | undefined {
  if (!result?.importIds) return result;
  const importIds = result.importIds.filter((id) => id !== importId);
  const beforeImport = revertImport(importId, result.beforeImport) ?? undefined;
  if (importIds.length) return { ...result, importIds, beforeImport };
  if (!beforeImport) return null;
  const { say } = result;
  return say && say.at > timeOf(importId) ? { ...beforeImport, say } : beforeImport;
}
