/** IndexedDB as promises, for writes that must read and check in the same transaction. */

import { promisifyRequest } from "idb-keyval";
import { STORAGE_LOST } from "./messages";

/** The browser refused a read or write. The transaction changed nothing. */
export class StorageRefused extends Error {}

/** The page has lost its connection to all databases, as Safari's may in the background. */
export class StorageLost extends Error {}

const LOST_ERRORS = ["UnknownError", "InvalidStateError"];

type Work<T> = (...stores: IDBObjectStore[]) => Promise<T>;

/** Resolves once a write is on disk. It always reconnects, as Safari drops idle connections. */
export function database(name: string, stores: string[], { creates = true } = {}) {
  return async <T>(mode: IDBTransactionMode, work: Work<T>): Promise<T> => {
    let connection: IDBDatabase | undefined;
    let transaction: IDBTransaction | undefined;
    try {
      const opening = indexedDB.open(name);
      opening.onupgradeneeded = () => {
        if (!creates) return opening.transaction?.abort();
        for (const store of stores) opening.result.createObjectStore(store);
      };
      connection = await promisifyRequest(opening);
      const active = connection.transaction(stores, mode, { durability: "strict" });
      transaction = active;
      const committed = promisifyRequest(active);
      const result = work(...stores.map((store) => active.objectStore(store)));
      return (await Promise.all([result, committed]))[0];
    } catch (cause) {
      try {
        transaction?.abort();
      } catch {
        // It has aborted already.
      }
      // The requests of a failed transaction say only that it was aborted.
      if (!LOST_ERRORS.includes((transaction?.error ?? (cause as Error | null))?.name ?? "")) {
        throw new StorageRefused(name, { cause });
      }
      dispatchEvent(new Event(STORAGE_LOST));
      throw new StorageLost(name, { cause });
    } finally {
      connection?.close();
    }
  };
}
