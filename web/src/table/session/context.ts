import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { useLoaded } from "../../ui/useLoaded";
import { language } from "../../words";
import { isOpenTapRun } from "../outbox/writes";
import type { Session } from "./session";
import type { Writer } from "./writer";

export interface Table {
  session: Session;
  writer: Writer;
}

export const TableContext = createContext<Table | null>(null);

export function useTable(): Table {
  return useContext(TableContext) as Table;
}

/** Loads a value again after every entry or, if `trigger` is given, when that changes. */
export function useTableData<T>(
  load: (session: Session) => Promise<T>,
  keys: unknown[] = [],
  trigger?: string,
) {
  const { session } = useTable();
  const tableKeys = [
    session.epoch,
    trigger ?? session.revision,
    // Taps on a counter are left out, or each would be a request.
    session.shown.value.includes.flatMap((write) => (isOpenTapRun(write) ? [] : write.id)).join(),
    session.past.value,
    session.connected.value,
    language.value,
  ];
  return useLoaded(() => load(session), [...tableKeys, ...keys]);
}
