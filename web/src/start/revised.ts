type Node = Record<string, unknown>;

function isRecord(value: unknown): value is Node {
  return value?.constructor === Object;
}

/** In a state, null and absent are the same thing. */
function isSame(one: unknown, other: unknown): boolean {
  if (!(one instanceof Object && other instanceof Object)) return (one ?? null) === (other ?? null);
  const keys = Object.keys({ ...one, ...other });
  return keys.every((key) => isSame((one as Node)[key], (other as Node)[key]));
}

/** What is kept, changed only where `after` differs from `before`. A list is one value. */
export function revised(kept: unknown, before: unknown, after: unknown): unknown {
  if (isSame(before, after)) return kept;
  if (after == null) return isSame(kept, before) ? undefined : kept;
  if (!isRecord(kept) || !isRecord(after)) return after;
  const was = isRecord(before) ? before : {};
  const parts = Object.keys({ ...kept, ...after }).map((key) => [
    key,
    revised(kept[key], was[key], after[key]),
  ]);
  return Object.fromEntries(parts.filter(([, value]) => value !== undefined));
}
