export interface Searchable {
  names: string[];
  number?: string | null;
}

/** Text without its case, width, accents or punctuation, and with katakana as hiragana. */
export function normalizeText(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60))
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

/** A normalised name. `endings` has the name from each of its words onwards, without spaces. */
interface Name {
  spaced: string;
  compact: string;
  endings: string[];
}

/** Every keystroke compares a few thousand names, so each is normalised only once. */
const parsedNames = new Map<string, Name>();

function parseName(text: string): Name {
  let name = parsedNames.get(text);
  if (!name) {
    const words = normalizeText(text).split(" ");
    const endings = words.map((_, index) => words.slice(index).join(""));
    name = { spaced: ` ${words.join(" ")}`, compact: words.join(""), endings };
    parsedNames.set(text, name);
  }
  return name;
}

/** Does the first search's extra work ahead of time. */
export function prepareSearch(items: Searchable[]): void {
  for (const { names } of items) names.forEach(parseName);
}

/** Lower is better; undefined is no match. */
function rank(item: Searchable, query: string, compact: string): number | undefined {
  const names = item.names.map(parseName);
  if (names.some((name) => name.compact === compact)) return 0;
  const number = item.number && /\d/.test(query) && parseName(item.number).spaced.trim();
  if (number) {
    const unpadded = (text: string) => text.replace(/(^|\D)0+(?=\d)/, "$1");
    if (unpadded(number) === unpadded(compact)) return 0;
    if (unpadded(number).replace(/^\D+/, "") === unpadded(compact)) return 1;
    if (number.startsWith(compact)) return 2;
  }
  if (names.some((name) => name.compact.startsWith(compact))) return 3;
  const words = query.split(" ");
  if (names.some((name) => words.every((word) => name.spaced.includes(` ${word}`)))) return 4;
  if (names.some((name) => name.compact.includes(compact))) return 5;
  if (compact.length < 4) return undefined;
  const matches = (typos: number) =>
    names.some((name) => name.endings.some((ending) => startsLike(ending, compact, typos)));
  if (matches(1)) return 6;
  return compact.length >= 9 && matches(2) ? 7 : undefined;
}

/** Whether `name` from index `n` starts with `typed` from index `t`, with at most `typos` edits. */
function startsLike(name: string, typed: string, typos: number, n = 0, t = 0): boolean {
  if (t === typed.length) return true;
  if (name[n] === typed[t]) return startsLike(name, typed, typos, n + 1, t + 1);
  if (typos === 0) return false;
  const isSwap = name[n] === typed[t + 1] && name[n + 1] === typed[t];
  // The letter is wrong, extra, missing, or swapped with the next.
  return (
    startsLike(name, typed, typos - 1, n + 1, t + 1) ||
    startsLike(name, typed, typos - 1, n, t + 1) ||
    startsLike(name, typed, typos - 1, n + 1, t) ||
    (isSwap && startsLike(name, typed, typos - 1, n + 2, t + 2))
  );
}

/** Whether `item` matches what was typed better than `other` does. */
export function isBetterMatch(item: Searchable, other: Searchable, typed: string): boolean {
  return search([other, item], typed, (each) => each)[0] === item;
}

/** Best matches first: an exact name or number, a prefix, a word, a substring, then typos. */
export function search<T>(items: T[], typed: string, describe: (item: T) => Searchable): T[] {
  // While an IME is composing, the next kana's consonant is still in Latin letters.
  const query = normalizeText(typed).replace(/(\p{sc=Hiragana}|ー)[a-z]{1,2}$/u, "$1");
  if (!query) return [];
  const compact = query.replaceAll(" ", "");
  return items
    .map((item) => ({ item, rank: rank(describe(item), query, compact) ?? Number.NaN }))
    .filter((match) => !Number.isNaN(match.rank))
    .sort((a, b) => a.rank - b.rank)
    .map((match) => match.item);
}
