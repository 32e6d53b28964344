export interface Searchable {
  names: string[];
  number?: string | null;
}

/** Text without its case, width, accents or punctuation, and with katakana as hiragana. */
export function folded(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60))
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

/** Lower is better; undefined is no match. */
function rank(item: Searchable, query: string): number | undefined {
  const number = folded(item.number ?? "");
  if (number && /\d/.test(query)) {
    if (number === query.padStart(number.length, "0")) return 0;
    if (number.startsWith(query)) return 1;
  }
  const squeezed = query.replaceAll(" ", "");
  const names = item.names.map(folded);
  if (names.some((name) => name.replaceAll(" ", "").startsWith(squeezed))) return 2;
  const words = query.split(" ");
  if (names.some((name) => words.every((word) => ` ${name}`.includes(` ${word}`)))) return 3;
  if (names.some((name) => name.replaceAll(" ", "").includes(squeezed))) return 4;
  return undefined;
}

/** The best matches first: by number, then by the start of the name, then by any word. */
export function search<T>(items: T[], typed: string, describe: (item: T) => Searchable): T[] {
  const query = folded(typed);
  if (!query) return [];
  return items
    .map((item) => ({ item, rank: rank(describe(item), query) ?? Number.NaN }))
    .filter((match) => !Number.isNaN(match.rank))
    .sort((a, b) => a.rank - b.rank)
    .map((match) => match.item);
}
