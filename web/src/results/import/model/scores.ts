import { isBlank } from "./isBlank";
import { Unusable } from "./reading";

/** Three digits after a separator may be thousands, so only one or two count as decimals. */
const TERM = /[-+]?\d{1,6}(?:[.,]\d{1,2}(?!\d))?/g;
const SUM = /^[-+]?[\d.,]+(?:[-+][\d.,]+)*$/;

/** Reads a number or a sum, such as "7,5", "87 VP" or "41+5-2". BG Stats allows "44+9+". */
export function parseNumber(text: string): number | undefined {
  const sum = text
    .normalize("NFKC")
    .trim()
    .replace(/[−–]/g, "-")
    .replace(/^['=]|\s*([-+]|vps?|pts?\.?|points?|点)$/gi, "")
    .replace(/\s*([-+])\s*/g, "$1")
    .replaceAll("+-", "-");
  if (!SUM.test(sum) || /\d{7}/.test(sum) || sum.replace(TERM, "")) return undefined;
  return addUp((sum.match(TERM) ?? []).map((term) => Number(term.replace(",", "."))));
}

/** Rounds, so that 0.1 + 0.2 equals 0.3. */
export function addUp(numbers: number[]): number {
  return Math.round(numbers.reduce((sum, next) => sum + next, 0) * 100) / 100;
}

/** A blank is no score. Any other text that is not a number makes the play unusable. */
export function readScore(text: string): number | undefined {
  const score = parseNumber(text);
  if (score === undefined && !isBlank(text)) throw new Unusable("bad_score", text);
  return score;
}

/** The parts, if they explain the whole total. Others would distort where points come from. */
export function completeParts(parts: [id: string, points: number][], total?: number) {
  const isComplete = parts.length > 0 && addUp(parts.map(([, points]) => points)) === total;
  return isComplete ? Object.fromEntries(parts) : undefined;
}
