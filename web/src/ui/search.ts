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

/** Lower is better; undefined is no match. */
function rank(item: Searchable, query: string): number | undefined {
  const number = normalizeText(item.number ?? "");
  const compact = query.replaceAll(" ", "");
  const names = item.names.map(normalizeText);
  if (names.some((name) => name.replaceAll(" ", "") === compact)) return 0;
  if (number && /\d/.test(query)) {
    const unpadded = (text: string) => text.replace(/(^|\D)0+(?=\d)/, "$1");
    if (unpadded(number) === unpadded(compact)) return 0;
    if (unpadded(number).replace(/^\D+/, "") === unpadded(compact)) return 1;
    if (number.startsWith(compact)) return 2;
  }
  if (names.some((name) => name.replaceAll(" ", "").startsWith(compact))) return 3;
  const words = query.split(" ");
  if (names.some((name) => words.every((word) => ` ${name}`.includes(` ${word}`)))) return 4;
  if (names.some((name) => name.replaceAll(" ", "").includes(compact))) return 5;
  if (compact.length < 4) return undefined;
  const allowedTypos = compact.length < 9 ? 1 : 2;
  const suffixes = names.flatMap((name) =>
    name.split(" ").map((_, index, all) => all.slice(index).join("")),
  );
  const fewest = Math.min(...suffixes.map((suffix) => prefixDistance(suffix, compact)));
  return fewest <= allowedTypos ? 5 + fewest : undefined;
}

/** The edit distance from `typed` to the closest prefix of `name`. A swap counts as one edit. */
function prefixDistance(name: string, typed: string): number {
  let previousRow: number[] = [];
  let row = Array.from({ length: name.length + 1 }, (_, index) => index);
  for (let i = 1; i <= typed.length; i++) {
    const next = [i];
    for (let j = 1; j <= name.length; j++) {
      const swapped = typed[i - 1] === name[j - 2] && typed[i - 2] === name[j - 1];
      const edits = [row[j], next[j - 1], swapped ? previousRow[j - 2] : undefined];
      const substitution = Number(row[j - 1]) + Number(typed[i - 1] !== name[j - 1]);
      next.push(
        Math.min(substitution, ...edits.map((cost) => (cost ?? Number.POSITIVE_INFINITY) + 1)),
      );
    }
    [previousRow, row] = [row, next];
  }
  return Math.min(...row);
}

/** Best matches first: an exact name or number, a prefix, a word, a substring, then typos. */
export function search<T>(items: T[], typed: string, describe: (item: T) => Searchable): T[] {
  // While an IME is composing, the next kana's consonant is still in Latin letters.
  const query = normalizeText(typed).replace(/(\p{sc=Hiragana}|ー)[a-z]{1,2}$/u, "$1");
  if (!query) return [];
  return items
    .map((item) => ({ item, rank: rank(describe(item), query) ?? Number.NaN }))
    .filter((match) => !Number.isNaN(match.rank))
    .sort((a, b) => a.rank - b.rank)
    .map((match) => match.item);
}
