import { getOwn, isRecord } from "../../records";
import { valueAt } from "../model/changes";

type Node = Record<string, unknown>;

/**
 * Printed values, with the time when each key was last set or removed. A time also applies to
 * nested keys. A value with no time counts as the oldest.
 */
export type Box = Node & { edited?: Record<string, number> };

export interface Difference {
  key: string;
  ours: unknown;
  theirs: unknown;
}

export function isEmpty(value: unknown): boolean {
  return value == null || (typeof value === "object" && Object.values(value).every(isEmpty));
}

/** Null equals absent, as in a state. */
function isSame(one: unknown, other: unknown): boolean {
  if (!(one instanceof Object && other instanceof Object)) return (one ?? null) === (other ?? null);
  const keys = Object.keys({ ...one, ...other });
  return keys.every((key) => isSame(getOwn(one as Node, key), getOwn(other as Node, key)));
}

export function valuesOf({ edited: _, ...values }: Box = {}): Node {
  return values;
}

export function dateOf({ edited = {} }: Box, key: string): number {
  const path = key.split(".");
  return Math.max(...path.map((_, at) => edited[path.slice(0, at + 1).join(".")] ?? 0));
}

/** The last edit of anything under a key, or in the whole box. */
export function lastEdit(box: Box, key = ""): number {
  const under = Object.entries(box.edited ?? {}).filter(([at]) => !key || at.startsWith(`${key}.`));
  return Math.max(dateOf(box, key), ...under.map(([, time]) => time));
}

/** Takes the newer of each value, and ours on a tie. A list is one value. */
export function merged(ours: Box, theirs: Box): Box {
  const merge = (mine: unknown, other: unknown, key: string): unknown => {
    if (!isRecord(mine) && !isRecord(other)) {
      const lead = dateOf(ours, key) - dateOf(theirs, key);
      return (lead > 0 ? mine : lead < 0 ? other : (mine ?? other)) ?? undefined;
    }
    // Keep or remove a card or tile whole: a partial one would make every new table fail.
    if (mine == null || other == null) {
      const [without, holder] = mine == null ? [ours, theirs] : [theirs, ours];
      if (dateOf(without, key) > lastEdit(holder, key)) return undefined;
      if (dateOf(without, key) > 0) return mine ?? other;
    }
    const [left, right] = [mine ?? {}, other ?? {}] as [Node, Node];
    const parts = Object.keys({ ...left, ...right }).map((part) => [
      part,
      merge(getOwn(left, part), getOwn(right, part), key ? `${key}.${part}` : part),
    ]);
    return Object.fromEntries(parts.filter(([, value]) => value !== undefined));
  };
  const edited = { ...ours.edited };
  for (const [key, time] of Object.entries(theirs.edited ?? {})) {
    edited[key] = Math.max(time, edited[key] ?? 0);
  }
  return { ...(merge(valuesOf(ours), valuesOf(theirs), "") as Node), edited };
}

/** Sets a value, or removes it if null. By default this becomes the box's newest edit. */
export function withEdit(
  box: Box,
  key: string,
  value: unknown,
  time = Math.max(Date.now(), lastEdit(box) + 1),
): Box {
  const put = (node: unknown, [part = "", ...rest]: string[]): Node => {
    const { [part]: _, ...others } = (node ?? {}) as Node;
    const next = rest.length > 0 ? put(getOwn(node as Node, part), rest) : value;
    return next == null ? others : { ...(node as Node), [part]: next };
  };
  return { ...put(box, key.split(".")), edited: { ...box.edited, [key]: time } };
}

/** Adds values that were just typed, such as `{cards: {dragon: card}}`. */
export function withTyped(box: Box, typed: Node = {}): Box {
  return Object.entries(typed)
    .flatMap(([shelf, value]): [string, unknown][] =>
      isRecord(value)
        ? Object.entries(value).map(([id, each]) => [`${shelf}.${id}`, each])
        : [[shelf, value]],
    )
    .filter(([key, value]) => value !== undefined && !isSame(valueAt(box, key), value))
    .reduce((now, [key, value]) => withEdit(now, key, value), box);
}

/** Lists the differences. It does not look inside a key that `isWhole` or that was removed. */
export function differences(ours: Box, theirs: Box, isWhole: (found: Difference) => boolean) {
  const under = (mine: Node, other: Node, prefix: string): Difference[] =>
    Object.keys({ ...mine, ...other }).flatMap((part) => {
      const found = { key: prefix + part, ours: getOwn(mine, part), theirs: getOwn(other, part) };
      if (isSame(found.ours, found.theirs)) return [];
      const hasParts = isRecord(found.ours ?? found.theirs);
      const isRemoved =
        (found.ours == null && dateOf(ours, found.key) > 0) ||
        (found.theirs == null && dateOf(theirs, found.key) > 0);
      if (!hasParts || isRemoved || isWhole(found)) return [found];
      return under((found.ours ?? {}) as Node, (found.theirs ?? {}) as Node, `${found.key}.`);
    });
  return under(valuesOf(ours), valuesOf(theirs), "");
}
