import { get, set, update } from "idb-keyval";
import { Unreachable } from "./client";

/** These are only copies. A phone whose storage is full or off works without them. */
export function keep(key: string, value: unknown): void {
  set(key, value).catch(() => {});
}

/** What the server says or, while it cannot be reached, what it said last time. */
export async function orKept<T>(
  key: string,
  asking: Promise<T>,
  toKeep = (fresh: T, _kept?: T) => fresh,
): Promise<T> {
  try {
    const value = await asking;
    update<T>(key, (kept) => toKeep(value, kept)).catch(() => {});
    return value;
  } catch (error) {
    const kept = error instanceof Unreachable && (await get<T>(key).catch(() => undefined));
    if (kept) return kept;
    throw error;
  }
}
