import { get, set, update } from "idb-keyval";
import { copies, upgraded } from "../formats";
import { Unreachable } from "./client";

/** These are only copies. A phone whose storage is full or off works without them. */
export function keep(key: string, value: unknown): void {
  set(key, value, copies).catch(() => {});
}

export function kept<T>(key: string): Promise<T | undefined> {
  return upgraded.then(() => get<T>(key, copies)).catch(() => undefined);
}

/** What the server says or, while it cannot be reached, what it said last time. */
export async function orKept<T>(
  key: string,
  asking: Promise<T>,
  toKeep = (fresh: T, _kept?: T) => fresh,
): Promise<T> {
  try {
    const value = await asking;
    update<T>(key, (old) => toKeep(value, old), copies).catch(() => {});
    return value;
  } catch (error) {
    const copy = error instanceof Unreachable && (await kept<T>(key));
    if (copy) return copy;
    throw error;
  }
}
