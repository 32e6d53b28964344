/** An import is the results that carry its id. Nothing else about it is stored. */

import { mergeResults, type Result } from "../../model/result";
import { groupBy } from "./reading";

export interface PastImport {
  id: string;
  at: number;
  fileName: string;
  count: number;
}

export function makeImportId(fileName: string, at: number): string {
  return `${at} ${fileName}`;
}

function timeOf(importId = ""): number {
  return Number.parseInt(importId, 10);
}

/** Newest first. */
export function listImports(stored: Result[]): PastImport[] {
  return [...groupBy(stored, ({ importId }) => importId)]
    .flatMap(([id, { length: count }]) =>
      id ? [{ id, at: timeOf(id), fileName: id.slice(id.indexOf(" ") + 1), count }] : [],
    )
    .sort((a, b) => b.at - a.at);
}

/** `old` is the stored version, if there is one. */
export function applyImport(importId: string, result: Result, old?: Result): Result {
  if (!old) return { ...result, importId };
  // Since the preview, the result may have been removed, or stored by a second tap.
  if (old.say?.isRemoved || old.importId === importId) return old;
  return { ...mergeResults(old, result), importId, beforeImport: old };
}

/** Returns null to delete the result. Unlike a removed one, it can then be imported again. */
export function revertImport(importId: string, result?: Result): Result | null | undefined {
  if (result?.importId !== importId) return result;
  const { beforeImport, say } = result;
  if (!beforeImport) return null;
  return say && say.at > timeOf(importId) ? { ...beforeImport, say } : beforeImport;
}
