/** Stores the tables that this phone hosts. These types are a stored format. */

import { promisifyRequest as done } from "idb-keyval";
import { database } from "./database";

/** States and entries are JSON text, which only the rules read. */
export interface Head {
  format: number;
  game: string;
  revision: number;
  imported: number;
  opening: string;
  state: string;
  /** These three are a TransferState: see trackers/service/transfer_state.py. */
  moved?: boolean;
  transfer?: string;
  ended?: string[];
}

/** A whole table or, as a write, one with only its last entries. */
export interface TableRecord extends Head {
  entries: string[];
}

const transact = database("tablekeeper.tables", ["heads", "entries"]);

function logRange(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Number.MAX_SAFE_INTEGER]);
}

function isSame(one?: Head, other?: Head): boolean {
  return (
    one?.revision === other?.revision &&
    one?.format === other?.format &&
    Boolean(one?.moved) === Boolean(other?.moved) &&
    one?.transfer === other?.transfer &&
    one?.ended?.at(-1) === other?.ended?.at(-1)
  );
}

export function listHeads(): Promise<[string, Head][]> {
  return transact("readonly", async (heads) => {
    const [ids, all] = await Promise.all([done(heads.getAllKeys()), done(heads.getAll())]);
    return ids.map((id, index): [string, Head] => [id as string, all[index]]);
  });
}

/** Omits the entries if the stored head equals `known`. */
export function read(id: string, known?: Head): Promise<{ head?: Head; entries?: string[] }> {
  return transact("readonly", async (heads, entries) => {
    const head: Head | undefined = await done(heads.get(id));
    if (!head || isSame(head, known)) return { head };
    return { head, entries: await done(entries.getAll(logRange(id))) };
  });
}

/** Writes atomically, and only if the stored head is still `expected`. */
export function append(
  id: string,
  expected: Head | undefined,
  write: TableRecord,
): Promise<boolean> {
  const { entries: last, ...head } = write;
  return transact("readwrite", async (heads, entries) => {
    const old: Head | undefined = await done(heads.get(id));
    if (!isSame(old, expected)) return false;
    for (const [index, entry] of last.entries()) {
      entries.put(entry, [id, head.revision - last.length + index + 1]);
    }
    // A write leaves these two out if they are not set.
    const { moved: _moved, transfer: _transfer, ...rest } = old ?? {};
    heads.put({ ...rest, ...head }, id);
    return true;
  });
}

/** A transfer's copy is stored closed, under the transfer's id, until the transfer opens it. */
export function isIncoming(id: string, head?: Head): boolean {
  return head?.transfer === id;
}

export function remove(id: string, shouldRemove = (_head?: Head) => true): Promise<void> {
  return transact("readwrite", async (heads, entries) => {
    if (!shouldRemove(await done(heads.get(id)))) return;
    heads.delete(id);
    entries.delete(logRange(id));
  });
}

export function removeIncoming(id: string): Promise<void> {
  return remove(id, (head) => isIncoming(id, head));
}
