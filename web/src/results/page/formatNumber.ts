/** Imported scores may be fractional, and their differences have rounding errors. */
export function formatNumber(value: number | undefined): string {
  return value === undefined ? "–" : `${Math.round(value * 100) / 100}`;
}

export function formatAverage(value: number | undefined): string {
  return value?.toFixed(1) ?? "–";
}
