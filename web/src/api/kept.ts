import { del, get, set } from "idb-keyval";
import { Unreachable } from "./client";

/** These are only copies. A phone whose storage is full or off works without them. */
export function keep(key: string, value: unknown): void {
  (value === undefined ? del(key) : set(key, value)).catch(() => {});
}

/** What the server says or, while it cannot be reached, what it said last time. */
export async function orKept<T>(key: string, asking: Promise<T>): Promise<T> {
  try {
    const value = await asking;
    keep(key, value);
    return value;
  } catch (error) {
    const kept = error instanceof Unreachable && (await get<T>(key).catch(() => undefined));
    if (kept) return kept;
    throw error;
  }
}
