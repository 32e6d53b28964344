import { get, set, update } from "idb-keyval";
import { cacheUpgrade, replyCache } from "../formats";
import { Unreachable } from "./client";

/** Errors are ignored: the app works without this cache if storage is full or off. */
export function keep(key: string, value: unknown): void {
  set(key, value, replyCache).catch(() => {});
}

export function kept<T>(key: string): Promise<T | undefined> {
  return cacheUpgrade.then(() => get<T>(key, replyCache)).catch(() => undefined);
}

/** The server's reply or, if the server is unreachable, its last reply. */
export async function orKept<T>(
  key: string,
  asking: Promise<T>,
  toKeep = (fresh: T, _kept?: T) => fresh,
): Promise<T> {
  try {
    const value = await asking;
    update<T>(key, (old) => toKeep(value, old), replyCache).catch(() => {});
    return value;
  } catch (error) {
    const copy = error instanceof Unreachable && (await kept<T>(key));
    if (copy) return copy;
    throw error;
  }
}
