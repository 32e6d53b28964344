/** Reads and writes a backup of everything on this phone. Its shape is a stored format. */

import { exportPhoneTable, relistPhoneTables } from "../../api/phoneTables";
import { THIS_PHONE } from "../../api/transport";
import type { GameId } from "../../api/types";
import { FORMAT, upgradeBackup } from "../../formats";
import type { NameMerges } from "../../results/model/nameMerges";
import type { Result } from "../../results/model/result";
import { nameMerges } from "../../results/storage/nameMergeStore";
import { recordMissingResults } from "../../results/storage/recordResults";
import { loadResults } from "../../results/storage/resultStore";
import { t } from "../../results/words";
import { hasResults, readAllStored, type SavedTable, savedTables } from "../../storage";
import type { Box } from "../../table/box/boxEdits";
import { boxes } from "../../table/box/savedBoxes";
import { unsavedWrites } from "../../table/outbox/browserOutboxes";
import type { Write } from "../../table/outbox/writes";

const FILE_FORMAT = "tablekeeper-phone";
/** These have their own field in the file, or apply only to this browser. */
const NOT_A_SETTING =
  /^(tables|transfers|boxes|outbox\..*|private|format|removed|boxes_read|servers_rules|starting_rules|copies_to_move|has_results|name_merges)$/;

export interface BackupTable {
  saved: SavedTable;
  waiting: Write[];
  /** The table's export, if this phone is its host. */
  game?: { game: GameId; entries: { id: string }[] };
}

export interface Backup {
  origin: string;
  tables: Record<string, BackupTable>;
  boxes: Partial<Record<GameId, Box>>;
  settings: Record<string, unknown>;
  results?: Result[];
  nameMerges?: NameMerges;
}

/** FNV-1a. A damaged file would otherwise be stored, and break the app at every start. */
function checksum(contents: unknown): number {
  let sum = 0x811c9dc5;
  const text = JSON.stringify(contents ?? null);
  for (let index = 0; index < text.length; index++)
    sum = Math.imul(sum ^ text.charCodeAt(index), 0x01000193);
  return sum >>> 0;
}

export async function collectBackup(): Promise<Backup> {
  // This fails without IndexedDB. The phone then hosts no tables, and the rest is still saved.
  await relistPhoneTables().catch(() => {});
  const tables: Backup["tables"] = {};
  for (const [key, saved] of Object.entries(savedTables.peek())) {
    const isOnPhone = saved.token === THIS_PHONE;
    if (isOnPhone && saved.movedTo && saved.movedTo in savedTables.peek()) continue;
    const waiting = unsavedWrites(key);
    const game = isOnPhone ? JSON.parse(await (await exportPhoneTable(key)).text()) : undefined;
    tables[key] = { saved, waiting, game };
  }
  const settings = Object.fromEntries(
    readAllStored().filter(([name]) => !NOT_A_SETTING.test(name)),
  );
  await recordMissingResults().catch(() => {});
  const results = await loadResults().catch(() => {
    if (hasResults.peek()) throw new Error(t("results_unread"));
    return [];
  });
  return {
    origin: location.origin,
    tables,
    boxes: boxes.peek(),
    settings,
    results,
    nameMerges: nameMerges.peek(),
  };
}

export function backupToFile(contents: Backup): Blob {
  const file = { format: FILE_FORMAT, version: FORMAT, checksum: checksum(contents), contents };
  return new Blob([JSON.stringify(file)], { type: "application/json" });
}

export async function parseBackup(text: string): Promise<Backup> {
  const parsed = await new Response(text).json().catch(() => null);
  if (parsed?.format === "tablekeeper") throw new Error(t("single_game_file"));
  if (parsed?.format !== FILE_FORMAT) throw new Error(t("not_a_backup"));
  if (parsed.version > FORMAT) throw new Error(t("newer"));
  if (parsed.checksum !== checksum(parsed.contents)) throw new Error(t("damaged"));
  return upgradeBackup(parsed.contents, parsed.version);
}
