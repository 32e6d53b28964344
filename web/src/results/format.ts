import { hasPoints } from "../games/manifests";
import { language } from "../words";
import { applyCorrections } from "./model/corrections";
import { sortByRank } from "./model/league";
import type { PlayerResult, Result } from "./model/result";
import { t } from "./words";

export function formatDate(time: number): string {
  return new Date(time).toLocaleDateString(language.value, { dateStyle: "medium" });
}

export function formatResultDate({ began, isDateUnknown }: Result): string {
  return isDateUnknown ? t("date_unknown") : formatDate(began);
}

/** Imported scores may be fractional, and their differences have rounding errors. */
export function formatNumber(value: number | undefined): string {
  return value === undefined ? "–" : `${Math.round(value * 100) / 100}`;
}

export function formatAverage(value: number | undefined): string {
  return value?.toFixed(1) ?? "–";
}

/** Empty if the score is unknown, or the game has no points. */
export function formatScore({ total }: PlayerResult, { game }: Result): string {
  return hasPoints(game) && total !== undefined ? formatNumber(total) : "";
}

/** The date, names and scores on one line. */
export function formatResult(stored: Result): string {
  const result = applyCorrections(stored);
  const format = (player: PlayerResult) => `${player.name} ${formatScore(player, result)}`.trim();
  return `${formatResultDate(result)} · ${sortByRank(result.players).map(format).join(", ")}`;
}
