/** Adds to this phone what a file has and it lacks. Nothing that is here is replaced by older. */

import { importToPhone } from "../../api/phoneTables";
import { THIS_PHONE } from "../../api/transport";
import type { GameId } from "../../api/types";
import { heads, read } from "../../phone/tableStore";
import { keepResults } from "../../results/storage/ledger";
import { t } from "../../results/words";
import { isClosedCopy, rememberIfUnset, type SavedTable, savedTables } from "../../storage";
import { differences, isEmpty, merged } from "../../table/box/datedBox";
import { boxes, keepBox } from "../../table/box/keptBoxes";
import { outboxOf } from "../../table/outbox/browserOutboxes";
import type { Write } from "../../table/outbox/writes";
import type { Contents, FiledTable } from "./phoneFile";

type Counted = "added" | "kept" | "elsewhere" | "waiting" | "results" | "boxes" | "settings";

function list(key: string, saved: SavedTable): void {
  savedTables.value = { ...savedTables.peek(), [key]: saved };
}

/** An import gets a new id, so a game is known by its log. One with no entry has only its names. */
async function tableHolding({ saved, game }: FiledTable): Promise<string | undefined> {
  for (const [id, head] of await heads()) {
    const isAlike =
      head.game === game?.game && `${savedTables.peek()[id]?.names}` === `${saved.names}`;
    if (!game || (game.entries.length === 0 && !isAlike)) continue;
    const { entries = [] } = await read(id);
    if (game.entries.every((entry, at) => entry.id === JSON.parse(entries[at] ?? "{}").id))
      return id;
  }
}

/** Since the file was saved they may have been discarded or entered again, so each one asks. */
async function holdForPlayer(key: string, writes: Write[]): Promise<number> {
  if (writes.length === 0) return 0;
  const outbox = outboxOf(key);
  const log = await outbox.host.log(Math.min(...writes.map(({ seen }) => seen))).catch(() => []);
  const known = [...log, ...outbox.saved.peek().writes].map(({ id }) => id);
  const lost = writes.filter(({ id }) => !known.includes(id));
  for (const write of lost) outbox.dispatch("restore", write, t("was_waiting"));
  return lost.length;
}

/** Resolves to what it did, in sentences. Tokens and the host's key are for `isSameServer` only. */
export async function restore(contents: Contents, isSameServer: boolean): Promise<string[]> {
  const done = { added: 0, kept: 0, elsewhere: 0, waiting: 0, results: 0, boxes: 0, settings: 0 };
  const failures: string[] = [];

  /** An import gets a new id, which a closed copy must point to. */
  const homes = new Map<string | undefined, string>();

  const restoreTable = async (key: string, table: FiledTable) => {
    const isOwn = table.saved.token === THIS_PHONE;
    if (!isOwn && !isSameServer) return done.elsewhere++;
    const here = isOwn ? await tableHolding(table) : savedTables.peek()[key] && key;
    const home =
      here ??
      (isOwn
        ? await importToPhone(new Blob([JSON.stringify(table.game)]), isClosedCopy(table.saved))
        : key);
    homes.set(key, home);
    const { movedTo } = table.saved;
    if (!here) list(home, { ...table.saved, movedTo: homes.get(movedTo) ?? movedTo });
    done[here ? "kept" : "added"]++;
    done.waiting += await holdForPlayer(home, table.waiting);
  };
  const closedLast = Object.entries(contents.tables).sort(
    ([, a], [, b]) => Number(isClosedCopy(a.saved)) - Number(isClosedCopy(b.saved)),
  );
  for (const [key, table] of closedLast) {
    await restoreTable(key, table).catch(({ message: why }) => {
      failures.push(t("failed", { names: table.saved.names?.join(", ") ?? key, why }));
    });
  }

  done.results = await keepResults(contents.results ?? []).catch(() => {
    failures.push(t("results_failed"));
    return 0;
  });

  for (const [game, filed] of Object.entries(contents.boxes)) {
    const ours = boxes.peek()[game as GameId] ?? {};
    const both = merged(ours, filed);
    const gains = differences(ours, both, () => true);
    if (gains.some((each) => !isEmpty(each.ours) || !isEmpty(each.theirs))) done.boxes++;
    keepBox(game as GameId, both);
  }
  for (const [name, value] of Object.entries(contents.settings)) {
    if ((name !== "key" || isSameServer) && rememberIfUnset(name, value)) done.settings++;
  }

  const counts = Object.entries(done).filter(([, count]) => count > 0);
  const said = [
    ...failures,
    ...counts.map(([what, count]) => t(`restored_${what as Counted}`, { count })),
  ];
  return said.length > 0 ? said : [t("nothing")];
}
