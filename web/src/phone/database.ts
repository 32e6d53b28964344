/** IndexedDB as promises, for writes that must read and check in the same transaction. */

import { promisifyRequest } from "idb-keyval";

/** The browser would not read or store. Its transaction changed nothing. */
export class StorageRefused extends Error {}

type Work<T> = (...stores: IDBObjectStore[]) => Promise<T>;

/** Resolves only once a write is on the disk. Safari drops idle connections, so none is kept. */
export function database(name: string, stores: string[]) {
  return async <T>(mode: IDBTransactionMode, work: Work<T>): Promise<T> => {
    let connection: IDBDatabase | undefined;
    let transaction: IDBTransaction | undefined;
    try {
      const opening = indexedDB.open(name);
      opening.onupgradeneeded = () => {
        for (const store of stores) opening.result.createObjectStore(store);
      };
      connection = await promisifyRequest(opening);
      const begun = connection.transaction(stores, mode, { durability: "strict" });
      transaction = begun;
      const ended = promisifyRequest(begun);
      const working = work(...stores.map((store) => begun.objectStore(store)));
      return (await Promise.all([working, ended]))[0];
    } catch (cause) {
      try {
        transaction?.abort();
      } catch {
        // It has aborted already.
      }
      throw new StorageRefused(name, { cause });
    } finally {
      connection?.close();
    }
  };
}
