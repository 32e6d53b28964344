/** Stores results in their own IndexedDB database, which the first screen does not open. */

import { signal } from "@preact/signals";
import { promisifyRequest as done } from "idb-keyval";
import { isStoredByLaterRelease } from "../../formats";
import { database } from "../../phone/database";
import { hasResults } from "../../storage";
import {
  isCounted,
  mergeResults,
  type Result,
  timestampAfter,
  type UserEdit,
} from "../model/result";

const transaction = database("tablekeeper.results", ["results", "tables"]);

/** In `tables`, a second key with this prefix says that the table's result has its details. */
const DETAILS_PREFIX = "details ";

/** Increases whenever this page may have changed a result. */
export const resultsVersion = signal(0);

export function loadResults(): Promise<Result[]> {
  return transaction("readonly", (results) => done(results.getAll()));
}

export function loadResult(id: string): Promise<Result | undefined> {
  return transaction("readonly", (results) => done(results.get(id)));
}

/** `edit` returns null to delete the result. */
export type Edit = [id: string, edit: (old?: Result) => Result | null | undefined];

/** Uses one transaction, because another tab may write too. Counts the visible changes. */
export async function applyEdits(edits: Edit[]): Promise<number> {
  if (isStoredByLaterRelease.peek() || edits.length === 0) return 0;
  const changed = await transaction("readwrite", async (results) => {
    let count = 0;
    // An import has thousands of results, so read them all at once. An id must not be repeated.
    const stored = await Promise.all(
      edits.map(([id]) => done<Result | undefined>(results.get(id))),
    );
    for (const [index, [id, edit]] of edits.entries()) {
      const old = stored[index];
      const next = edit(old);
      if (next === null) results.delete(id);
      if (!next || JSON.stringify(next) === JSON.stringify(old)) continue;
      results.put(next, id);
      if (isCounted(next) || (old && isCounted(old))) count++;
    }
    return count;
  });
  hasResults.value = true;
  resultsVersion.value++;
  return changed;
}

/** Saves the results that are new, or newer than the stored ones. */
export function saveResults(results: Result[]): Promise<number> {
  return applyEdits(results.map((result) => [result.id, (old) => mergeResults(old, result)]));
}

export function editResult(id: string, edit: Omit<UserEdit, "at">): Promise<number> {
  const withEdit = (old?: Result) =>
    old && { ...old, say: { ...old.say, ...edit, at: timestampAfter(old.say?.at) } };
  return applyEdits([[id, withEdit]]);
}

/** Maps each table's key to the revision at which its result was recorded. */
export function loadRecordedRevisions(): Promise<Map<string, number>> {
  return transaction("readonly", async (_, tables) => {
    const [keys, revisions] = await Promise.all([done(tables.getAllKeys()), done(tables.getAll())]);
    return new Map(keys.map((key, index) => [key as string, revisions[index]]));
  });
}

/** The keys of the tables whose result release 0.2.0 recorded. */
export async function listTablesWithoutDetails(): Promise<string[]> {
  const recorded = await loadRecordedRevisions();
  return [...recorded.keys()].filter(
    (key) => !key.startsWith(DETAILS_PREFIX) && !recorded.has(DETAILS_PREFIX + key),
  );
}

/** Pass null for a table that is not finished. */
export async function saveRecordedRevision(key: string, revision: number | null): Promise<void> {
  if (isStoredByLaterRelease.peek()) return;
  await transaction("readwrite", async (_, tables) => {
    for (const name of [key, DETAILS_PREFIX + key]) {
      if (revision === null) tables.delete(name);
      else tables.put(revision, name);
    }
  });
}
