/** Merges a backup into this phone. Older data never replaces newer data. */

import { importToPhone } from "../../api/phoneTables";
import { THIS_PHONE } from "../../api/transport";
import type { GameId } from "../../api/types";
import { listHeads, read } from "../../phone/tableStore";
import { saveNameMerges } from "../../results/storage/nameMergeStore";
import { saveResults } from "../../results/storage/resultStore";
import { t } from "../../results/words";
import { isClosedCopy, type SavedTable, savedTables, storeIfUnset } from "../../storage";
import { diffBoxes, isEmpty, mergeBoxes } from "../../table/box/boxEdits";
import { boxes, saveBox } from "../../table/box/savedBoxes";
import { outboxOf } from "../../table/outbox/browserOutboxes";
import type { Write } from "../../table/outbox/writes";
import type { Backup, BackupTable } from "./backupFile";

type CountKey =
  "added" | "kept" | "elsewhere" | "waiting" | "results" | "merges" | "boxes" | "settings";

function addSavedTable(key: string, saved: SavedTable): void {
  savedTables.value = { ...savedTables.peek(), [key]: saved };
}

/** An import gets a new id, so tables are matched by log, or by names if the log is empty. */
async function findPhoneTable({ saved, game }: BackupTable): Promise<string | undefined> {
  for (const [id, head] of await listHeads()) {
    const hasSameNames =
      head.game === game?.game && `${savedTables.peek()[id]?.names}` === `${saved.names}`;
    if (!game || (game.entries.length === 0 && !hasSameNames)) continue;
    const { entries = [] } = await read(id);
    if (game.entries.every((entry, index) => entry.id === JSON.parse(entries[index] ?? "{}").id))
      return id;
  }
}

/** Each write asks the player first: it may have been discarded or entered again since the backup. */
async function restoreWrites(key: string, writes: Write[]): Promise<number> {
  if (writes.length === 0) return 0;
  const outbox = outboxOf(key);
  const log = await outbox.host.log(Math.min(...writes.map(({ seen }) => seen))).catch(() => []);
  const known = [...log, ...outbox.saved.peek().writes].map(({ id }) => id);
  const lost = writes.filter(({ id }) => !known.includes(id));
  for (const write of lost) outbox.dispatch("restore", write, t("was_waiting"));
  return lost.length;
}

/** Resolves to messages for the player. Restores tokens and the host key only if `isSameServer`. */
export async function restoreBackup(contents: Backup, isSameServer: boolean): Promise<string[]> {
  const done = {
    added: 0,
    kept: 0,
    elsewhere: 0,
    waiting: 0,
    results: 0,
    merges: 0,
    boxes: 0,
    settings: 0,
  };
  const failures: string[] = [];

  /** Maps old keys to new ones. An import gets a new id, and a closed copy must point to that. */
  const newKeys = new Map<string | undefined, string>();

  const restoreTable = async (key: string, table: BackupTable) => {
    const isOnPhone = table.saved.token === THIS_PHONE;
    if (!isOnPhone && !isSameServer) return done.elsewhere++;
    const existingKey = isOnPhone ? await findPhoneTable(table) : savedTables.peek()[key] && key;
    const newKey =
      existingKey ??
      (isOnPhone
        ? await importToPhone(new Blob([JSON.stringify(table.game)]), isClosedCopy(table.saved))
        : key);
    newKeys.set(key, newKey);
    const { movedTo } = table.saved;
    if (!existingKey)
      addSavedTable(newKey, { ...table.saved, movedTo: newKeys.get(movedTo) ?? movedTo });
    done[existingKey ? "kept" : "added"]++;
    done.waiting += await restoreWrites(newKey, table.waiting);
  };
  const closedLast = Object.entries(contents.tables).sort(
    ([, a], [, b]) => Number(isClosedCopy(a.saved)) - Number(isClosedCopy(b.saved)),
  );
  for (const [key, table] of closedLast) {
    await restoreTable(key, table).catch(({ message: why }) => {
      failures.push(t("failed", { names: table.saved.names?.join(", ") ?? key, why }));
    });
  }

  done.results = await saveResults(contents.results ?? []).catch(() => {
    failures.push(t("results_failed"));
    return 0;
  });
  done.merges = saveNameMerges(contents.nameMerges ?? {});

  for (const [game, theirs] of Object.entries(contents.boxes)) {
    const ours = boxes.peek()[game as GameId] ?? {};
    const both = mergeBoxes(ours, theirs);
    const changes = diffBoxes(ours, both, () => true);
    if (changes.some((change) => !isEmpty(change.ours) || !isEmpty(change.theirs))) done.boxes++;
    saveBox(game as GameId, both);
  }
  for (const [name, value] of Object.entries(contents.settings)) {
    if ((name !== "key" || isSameServer) && storeIfUnset(name, value)) done.settings++;
  }

  const counts = Object.entries(done).filter(([, count]) => count > 0);
  const messages = [
    ...failures,
    ...counts.map(([key, count]) => t(`restored_${key as CountKey}`, { count })),
  ];
  return messages.length > 0 ? messages : [t("nothing")];
}
