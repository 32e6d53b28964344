/** What a player keeps about a table on this phone alone, such as a hand of cards. */

import { computed } from "@preact/signals";
import { getOwn } from "../../records";
import { savedTables, storedSignal } from "../../storage";
import type { Session } from "./session";

const MAX_TABLES = 20;

interface TableValues {
  /** Identifies the game, since a transfer changes the table's id. */
  firstEntry?: string;
  values: Record<string, unknown>;
}

/** By table id. The most recently changed table is last. */
const tables = storedSignal<Record<string, TableValues>>("private", {});

function save(id: string, table: TableValues): void {
  const others = Object.entries(tables.peek()).filter(([other]) => other !== id);
  tables.value = Object.fromEntries([...others, [id, table]].slice(-MAX_TABLES));
}

export function privateValue<T>(
  { id }: Session,
  name: string,
): [value: T | undefined, set: (value: T | undefined) => void] {
  const set = (value: T | undefined) => {
    const table = getOwn(tables.peek(), id);
    save(id, { ...table, values: { ...table?.values, [name]: value } });
  };
  return [getOwn(tables.value, id)?.values[name] as T | undefined, set];
}

/** Notes the table's game, and copies that game's values from before a transfer. */
async function linkToGame(session: Session): Promise<void> {
  const { id } = session;
  const entry = session.revision > 0 ? await session.entry(1) : undefined;
  const firstEntry = entry && `${entry.id} ${entry.at}`;
  const [, earlier] =
    Object.entries(tables.peek()).findLast(
      ([other, table]) =>
        savedTables.peek()[other]?.movedTo === id ||
        (firstEntry && table.firstEntry === firstEntry),
    ) ?? [];
  const own = getOwn(tables.peek(), id);
  if (own || earlier) save(id, { firstEntry, values: (own ?? earlier)?.values ?? {} });
}

/** Links the table whenever that may have become possible. Returns a function that stops this. */
export function keepLinkedToGame(session: Session): () => void {
  const attempt = computed(() => {
    const own = getOwn(tables.value, session.id);
    if (own?.firstEntry || Object.keys(tables.value).length === 0) return null;
    return [Boolean(own), session.revision > 0, session.connected.value].join();
  });
  return attempt.subscribe((isDue) => isDue && linkToGame(session).catch(() => {}));
}
