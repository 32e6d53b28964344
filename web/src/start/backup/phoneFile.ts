/** Everything on this phone as one file. Its shape is a stored format. */

import { exportPhoneTable, relistPhoneTables } from "../../api/phoneTables";
import { THIS_PHONE } from "../../api/transport";
import type { GameId } from "../../api/types";
import { FORMAT, upgradedBackup } from "../../formats";
import type { Result } from "../../results/model/result";
import { catchUp } from "../../results/storage/fromTables";
import { allResults } from "../../results/storage/ledger";
import { t } from "../../results/words";
import { allRemembered, hasResults, type SavedTable, savedTables } from "../../storage";
import type { Box } from "../../table/box/datedBox";
import { boxes } from "../../table/box/keptBoxes";
import { unsavedWrites } from "../../table/outbox/browserOutboxes";
import type { Write } from "../../table/outbox/writes";

const NAME = "tablekeeper-phone";
/** These have a place of their own in the file, or are true of this browser alone. */
const NO_SETTING =
  /^(tables|transfers|boxes|outbox\..*|format|removed|boxes_read|servers_rules|starting_rules|copies_to_move|has_results)$/;

export interface FiledTable {
  saved: SavedTable;
  waiting: Write[];
  /** The usual export, of a table that lives on the phone. */
  game?: { game: GameId; entries: { id: string }[] };
}

export interface Contents {
  origin: string;
  tables: Record<string, FiledTable>;
  boxes: Partial<Record<GameId, Box>>;
  settings: Record<string, unknown>;
  results?: Result[];
}

/** FNV-1a. It notices damage, which would otherwise be stored and break the app at every start. */
function checksum(contents: unknown): number {
  let sum = 0x811c9dc5;
  const text = JSON.stringify(contents ?? null);
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return sum >>> 0;
}

export async function gather(): Promise<Contents> {
  // A browser without IndexedDB has no tables of its own, and the rest is still worth saving.
  await relistPhoneTables().catch(() => {});
  const tables: Contents["tables"] = {};
  for (const [key, saved] of Object.entries(savedTables.peek())) {
    const isOwn = saved.token === THIS_PHONE;
    if (isOwn && saved.movedTo && saved.movedTo in savedTables.peek()) continue;
    const waiting = unsavedWrites(key);
    const game = isOwn ? JSON.parse(await (await exportPhoneTable(key)).text()) : undefined;
    tables[key] = { saved, waiting, game };
  }
  const settings = Object.fromEntries(allRemembered().filter(([name]) => !NO_SETTING.test(name)));
  await catchUp().catch(() => {});
  const results = await allResults().catch(() => {
    if (hasResults.peek()) throw new Error(t("results_unread"));
    return [];
  });
  return { origin: location.origin, tables, boxes: boxes.peek(), settings, results };
}

export function fileOf(contents: Contents): Blob {
  const file = { format: NAME, version: FORMAT, checksum: checksum(contents), contents };
  return new Blob([JSON.stringify(file)], { type: "application/json" });
}

export async function contentsOf(text: string): Promise<Contents> {
  const read = await new Response(text).json().catch(() => null);
  if (read?.format === "tablekeeper") throw new Error(t("one_game"));
  if (read?.format !== NAME) throw new Error(t("foreign"));
  if (read.version > FORMAT) throw new Error(t("newer"));
  if (read.checksum !== checksum(read.contents)) throw new Error(t("damaged"));
  return upgradedBackup(read.contents, read.version);
}
