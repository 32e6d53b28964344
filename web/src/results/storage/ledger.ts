/** The results on this phone. They have a database of their own, which no first screen reads. */

import { signal } from "@preact/signals";
import { promisifyRequest as done } from "idb-keyval";
import { isStoredByLaterRelease } from "../../formats";
import { database } from "../../phone/database";
import { hasResults } from "../../storage";
import { after, counts, merged, type Result, type Say } from "../model/result";

const ledger = database("tablekeeper.results", ["results", "tables"]);

/** Goes up whenever this page may have changed a result. */
export const edition = signal(0);

export function allResults(): Promise<Result[]> {
  return ledger("readonly", (results) => done(results.getAll()));
}

export function resultOf(id: string): Promise<Result | undefined> {
  return ledger("readonly", (results) => done(results.get(id)));
}

type Edit = [id: string, edit: (old?: Result) => Result | undefined];

/** In one transaction, since another tab may be at it too. Resolves to how many show otherwise. */
async function change(edits: Edit[]): Promise<number> {
  if (isStoredByLaterRelease.peek() || edits.length === 0) return 0;
  const changed = await ledger("readwrite", async (results) => {
    let count = 0;
    for (const [id, edit] of edits) {
      const old: Result | undefined = await done(results.get(id));
      const next = edit(old);
      if (!next || JSON.stringify(next) === JSON.stringify(old)) continue;
      results.put(next, id);
      if (counts(next) || (old && counts(old))) count++;
    }
    return count;
  });
  hasResults.value = true;
  edition.value++;
  return changed;
}

/** Takes in whatever is new or newer. */
export function keepResults(results: Result[]): Promise<number> {
  return change(results.map((result) => [result.id, (old) => merged(old, result)]));
}

export function haveSay(id: string, say: Omit<Say, "at">): Promise<number> {
  const said = (old?: Result) =>
    old && { ...old, say: { ...old.say, ...say, at: after(old.say?.at) } };
  return change([[id, said]]);
}

/** For each table whose ending has been read, by its key, the revision that was. */
export function endingsRead(): Promise<Map<string, number>> {
  return ledger("readonly", async (_, tables) => {
    const [keys, revisions] = await Promise.all([done(tables.getAllKeys()), done(tables.getAll())]);
    return new Map(keys.map((key, at) => [key as string, revisions[at]]));
  });
}

/** Null for a table that has no ending now. */
export async function markRead(key: string, revision: number | null): Promise<void> {
  if (isStoredByLaterRelease.peek()) return;
  await ledger("readwrite", async (_, tables) =>
    revision === null ? tables.delete(key) : tables.put(revision, key),
  );
}
