/** The words that people put in a spreadsheet's cells. */

const YES =
  /^(1([.,]0+)?|true|y|yes|ja|oui|s[ií]|x|w|won|win|winner|shared win|tied?|draw|勝利?|勝ち|共同勝利|引き?分け?|はい|あり|有|[○〇◯◎✓✔✅★*🏆]\ufe0f?)$/iu;
const NO =
  /^(0([.,]0+)?|false|n|no|nein|nee|non|l|lost|loss|lose|敗北?|負け?|いいえ|なし|無|[×✗●])$/i;
const SUMMARY =
  /^((grand |sub)?totals?|averages?|avg|median|win ?rate)\b|^(summe|gesamt|(durch)?schnitt|moyenne|sum|mean|best|highest|lowest|wins|win ?%|(games )?played|計):?$|^(合計|総計|小計|平均|勝率|勝利数|勝ち数)/i;

export function parseFlag(cell: string): boolean | undefined {
  const text = cell.normalize("NFKC");
  if (YES.test(text)) return true;
  if (NO.test(text)) return false;
}

/** Reads "2", "2nd" and "2位". */
export function parseRank(cell: string): number | undefined {
  return Number.parseInt(cell.normalize("NFKC").replace(/^[#=T]/, ""), 10) || undefined;
}

export function isTie(cell: string): boolean {
  return /^(tied?|draw|both|shared|引き?分け?|同点)$/i.test(cell);
}

export function isSummaryLabel(cell: string): boolean {
  return SUMMARY.test(cell);
}

export function splitList(cell: string): string[] {
  return cell.split(/\s*(?:[,;/&+、，／＆]|\band\b)\s*/).filter(Boolean);
}
