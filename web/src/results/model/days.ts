/** Converts between times and a date field's YYYY-MM-DD, in the phone's time zone. */

export function dayOf(time: number): string {
  // The Swedish locale formats a date as YYYY-MM-DD. A half-typed year is short.
  return new Date(time).toLocaleDateString("sv").padStart(10, "0");
}

export function startOfDay(day: string): number {
  return Date.parse(`${day}T00:00:00`);
}

export function endOfDay(day: string): number {
  return Date.parse(`${day}T23:59:59.999`);
}

/** Keeps the time of day, so that the plays of one evening stay in order. */
export function moveToDay(time: number, day: string): number {
  const target = new Date(startOfDay(day));
  return new Date(time).setFullYear(target.getFullYear(), target.getMonth(), target.getDate());
}
