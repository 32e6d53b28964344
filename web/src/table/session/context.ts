import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { useLoaded } from "../../ui/useLoaded";
import { language } from "../../words";
import { isOpenTapRun } from "../outbox/writes";
import type { Drafts } from "./drafts";
import type { Session } from "./session";

export interface Table {
  session: Session;
  drafts: Drafts;
}

export const TableContext = createContext<Table | null>(null);

export function useTable(): Table {
  return useContext(TableContext) as Table;
}

/** Loads a value again after every entry or, if `trigger` is given, when that changes. */
export function useCurrent<T>(
  load: (session: Session) => Promise<T>,
  keys: unknown[] = [],
  moment?: string,
) {
  const { session } = useTable();
  const changing = [
    session.epoch,
    moment ?? session.revision,
    // Taps on a counter are left out, or each would be a request.
    session.shown.value.includes.flatMap((it) => (isOpenTapRun(it) ? [] : it.id)).join(),
    session.past.value,
    session.connected.value,
    language.value,
  ];
  return useLoaded(() => load(session), [...changing, ...keys]);
}
