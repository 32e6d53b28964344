import { get, set, update } from "idb-keyval";
import { cacheUpgrade, replyCache } from "../formats";
import { Unreachable } from "./client";

/** Errors are ignored: the app works without this cache if storage is full or off. */
export function cacheReply(key: string, value: unknown): void {
  set(key, value, replyCache).catch(() => {});
}

export function cachedReply<T>(key: string): Promise<T | undefined> {
  return cacheUpgrade.then(() => get<T>(key, replyCache)).catch(() => undefined);
}

/** The server's reply or, if the server is unreachable, its last reply. */
export async function orCached<T>(
  key: string,
  request: Promise<T>,
  merge = (fresh: T, _cached?: T) => fresh,
): Promise<T> {
  try {
    const value = await request;
    update<T>(key, (old) => merge(value, old), replyCache).catch(() => {});
    return value;
  } catch (error) {
    const cached = error instanceof Unreachable && (await cachedReply<T>(key));
    if (cached) return cached;
    throw error;
  }
}
