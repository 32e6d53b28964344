import { endOfDay, startOfDay } from "./days";
import type { Result } from "./result";

/** As a filter's `expansion`, it matches the plays that are known to have had none. */
export const WITHOUT_EXPANSIONS = "(none)";

/** A missing field matches every result. `from` and `to` are days, and both are included. */
export interface Filter {
  playerCount?: number;
  map?: string;
  expansion?: string;
  from?: string;
  to?: string;
}

export function isFiltering(filter: Filter): boolean {
  return Object.values(filter).some(Boolean);
}

/** A result that lacks a detail does not match a filter on it. */
export function filterResults<R extends Result>(results: R[], filter: Filter): R[] {
  const { playerCount, map, expansion, from, to } = filter;
  const [start, end] = [from ? startOfDay(from) : -Infinity, to ? endOfDay(to) : Infinity];
  const isInPeriod = ({ began, isDateUnknown }: Result) =>
    !isDateUnknown && start <= began && began <= end;
  const hasExpansion = ({ expansions }: Result, id: string) =>
    id === WITHOUT_EXPANSIONS ? expansions?.length === 0 : expansions?.includes(id);
  return results.filter(
    (result) =>
      (!playerCount || result.players.length === playerCount) &&
      (!map || result.map === map) &&
      (!expansion || hasExpansion(result, expansion)) &&
      (!(from || to) || isInPeriod(result)),
  );
}
