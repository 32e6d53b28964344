/**
 * Every plain object inherits keys such as `constructor` and `toString`, which are also valid ids.
 * Use these functions when a key is an id or a player's text.
 */

/** Reads a key, ignoring inherited properties. */
export function getOwn<T>(
  record: Record<string, T> | null | undefined,
  key: string,
): T | undefined {
  return record != null && Object.hasOwn(record, key) ? record[key] : undefined;
}

/** Plain assignment to `__proto__` would replace the record's prototype. */
export function setOwn<T>(record: object, key: string, value: T): T {
  const property = { value, writable: true, enumerable: true, configurable: true };
  Object.defineProperty(record, key, property);
  return value;
}

/** A copy with no inherited keys, for a record that is read in many places. */
export function withoutPrototype<T>(record: Record<string, T>): Record<string, T> {
  return Object.assign(Object.create(null), record);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
