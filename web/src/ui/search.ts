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
  const squeezed = query.replaceAll(" ", "");
  const names = item.names.map(folded);
  if (names.some((name) => name.replaceAll(" ", "") === squeezed)) return 0;
  if (number && /\d/.test(query)) {
    const unpadded = (text: string) => text.replace(/(^|\D)0+(?=\d)/, "$1");
    if (unpadded(number) === unpadded(squeezed)) return 0;
    if (unpadded(number).replace(/^\D+/, "") === unpadded(squeezed)) return 1;
    if (number.startsWith(squeezed)) return 2;
  }
  if (names.some((name) => name.replaceAll(" ", "").startsWith(squeezed))) return 3;
  const words = query.split(" ");
  if (names.some((name) => words.every((word) => ` ${name}`.includes(` ${word}`)))) return 4;
  if (names.some((name) => name.replaceAll(" ", "").includes(squeezed))) return 5;
  if (squeezed.length < 4) return undefined;
  const slips = squeezed.length < 9 ? 1 : 2;
  const starts = names.flatMap((name) =>
    name.split(" ").map((_, at, all) => all.slice(at).join("")),
  );
  const fewest = Math.min(...starts.map((start) => slipsFromStartOf(start, squeezed)));
  return fewest <= slips ? 5 + fewest : undefined;
}

/** How many letters must be added, dropped, changed or swapped for `typed` to begin the name. */
function slipsFromStartOf(name: string, typed: string): number {
  let before: number[] = [];
  let row = Array.from({ length: name.length + 1 }, (_, at) => at);
  for (let i = 1; i <= typed.length; i++) {
    const next = [i];
    for (let j = 1; j <= name.length; j++) {
      const swapped = typed[i - 1] === name[j - 2] && typed[i - 2] === name[j - 1];
      const ways = [row[j], next[j - 1], swapped ? before[j - 2] : undefined];
      const kept = Number(row[j - 1]) + Number(typed[i - 1] !== name[j - 1]);
      next.push(Math.min(kept, ...ways.map((cost) => (cost ?? Number.POSITIVE_INFINITY) + 1)));
    }
    [before, row] = [row, next];
  }
  return Math.min(...row);
}

/** The best matches first: the exact name or number, then its start, any word, and despite slips. */
export function search<T>(items: T[], typed: string, describe: (item: T) => Searchable): T[] {
  // While an IME composes, the consonant of the next kana trails in Latin letters.
  const query = folded(typed).replace(/(\p{sc=Hiragana}|ー)[a-z]{1,2}$/u, "$1");
  if (!query) return [];
  return items
    .map((item) => ({ item, rank: rank(describe(item), query) ?? Number.NaN }))
    .filter((match) => !Number.isNaN(match.rank))
    .sort((a, b) => a.rank - b.rank)
    .map((match) => match.item);
}
