/** Matches the ways in which people write "nothing here". */
export function isBlank(text: string): boolean {
  return /^([-–—ー.?×]*|x|n\/?a|#n\/a|nan|null|none|unknown|dnp|absent|不明|なし|欠席?|不参加)$/i.test(
    text.normalize("NFKC").trim(),
  );
}
