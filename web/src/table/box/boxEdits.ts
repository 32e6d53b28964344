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

export function editTime({ edited = {} }: Box, key: string): number {
  const path = key.split(".");
  return Math.max(...path.map((_, index) => edited[path.slice(0, index + 1).join(".")] ?? 0));
}

/** The last edit of anything under a key, or in the whole box. */
export function lastEdit(box: Box, key = ""): number {
  const nested = Object.entries(box.edited ?? {}).filter(
    ([path]) => !key || path.startsWith(`${key}.`),
  );
  return Math.max(editTime(box, key), ...nested.map(([, time]) => time));
}

/** Takes the newer of each value, and ours on a tie. A list is one value. */
export function mergeBoxes(ours: Box, theirs: Box): Box {
  const merge = (mine: unknown, other: unknown, key: string): unknown => {
    if (!isRecord(mine) && !isRecord(other)) {
      const newerBy = editTime(ours, key) - editTime(theirs, key);
      return (newerBy > 0 ? mine : newerBy < 0 ? other : (mine ?? other)) ?? undefined;
    }
    // Keep or remove a card or tile whole: a partial one would make every new table fail.
    if (mine == null || other == null) {
      const [without, holder] = mine == null ? [ours, theirs] : [theirs, ours];
      if (editTime(without, key) > lastEdit(holder, key)) return undefined;
      if (editTime(without, key) > 0) return mine ?? other;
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
export function withTypedValues(box: Box, typed: Node = {}): Box {
  return Object.entries(typed)
    .flatMap(([group, value]): [string, unknown][] =>
      isRecord(value)
        ? Object.entries(value).map(([id, item]) => [`${group}.${id}`, item])
        : [[group, value]],
    )
    .filter(([key, value]) => value !== undefined && !isSame(valueAt(box, key), value))
    .reduce((result, [key, value]) => withEdit(result, key, value), box);
}

/** Lists the differences. A removed key, or one that `isWhole` accepts, counts as one. */
export function diffBoxes(ours: Box, theirs: Box, isWhole: (difference: Difference) => boolean) {
  const compare = (mine: Node, other: Node, prefix: string): Difference[] =>
    Object.keys({ ...mine, ...other }).flatMap((part) => {
      const difference = {
        key: prefix + part,
        ours: getOwn(mine, part),
        theirs: getOwn(other, part),
      };
      if (isSame(difference.ours, difference.theirs)) return [];
      const hasParts = isRecord(difference.ours ?? difference.theirs);
      const isRemoved =
        (difference.ours == null && editTime(ours, difference.key) > 0) ||
        (difference.theirs == null && editTime(theirs, difference.key) > 0);
      if (!hasParts || isRemoved || isWhole(difference)) return [difference];
      return compare(
        (difference.ours ?? {}) as Node,
        (difference.theirs ?? {}) as Node,
        `${difference.key}.`,
      );
    });
  return compare(valuesOf(ours), valuesOf(theirs), "");
}
