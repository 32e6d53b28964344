/** Spellings that the user has said are one person. Their shape is a stored format. */

import { getOwn } from "../../records";

export interface NameMerge {
  from: string;
  /** Null once the merge is undone, so that an older backup cannot restore it. */
  into: string | null;
  at: number;
  /** The import that brought this merge from another phone. */
  importId?: string;
}

/** By the `nameKey` of `from`. */
export type NameMerges = Record<string, NameMerge>;

export function trimName(name: string): string {
  return name.trim().replace(/\s+/g, " ");
}

/** "ada", "Ada " and "Ａｄａ" are one player. */
export function nameKey(name: string): string {
  return trimName(name.normalize("NFKC")).toLowerCase();
}

/** Follows the merges to the name that the person is listed under. */
export function resolveName(name: string, merges: NameMerges): string {
  const followed: NameMerge[] = [];
  let current = name;
  for (let merge = getOwn(merges, nameKey(name)); merge?.into; ) {
    // Two phones may have merged in opposite directions. The newest merge then wins.
    if (followed.includes(merge)) {
      const cycle = followed.slice(followed.indexOf(merge));
      return cycle.sort((a, b) => b.at - a.at || a.from.localeCompare(b.from))[0]?.into ?? name;
    }
    followed.push(merge);
    current = merge.into;
    merge = getOwn(merges, nameKey(current));
  }
  return current;
}

/** The merges of `theirs` that are new, or newer than ours. */
export function findNewerMerges(ours: NameMerges, theirs: NameMerges): NameMerges {
  const isNewer = ([key, { at }]: [string, NameMerge]) => at > (getOwn(ours, key)?.at ?? 0);
  return Object.fromEntries(Object.entries(theirs).filter(isNewer));
}

export function keyMerges(merges: NameMerge[]): NameMerges {
  return Object.fromEntries(merges.map((merge) => [nameKey(merge.from), merge]));
}

/** A friend's merge never replaces what the user decided about a name. */
export function listUnknownMerges(ours: NameMerges, theirs: NameMerges = {}): NameMerge[] {
  return Object.values(theirs).filter(({ from }) => !getOwn(ours, nameKey(from)));
}
