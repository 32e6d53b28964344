/** Records a result when a table finishes, and updates it when the table changes. */

import { api, unwrap } from "../../api/client";
import { THIS_PHONE } from "../../api/transport";
import type { Entry } from "../../api/types";
import { MANIFESTS } from "../../games/manifests";
import { StorageRefused } from "../../phone/database";
import { listHeads } from "../../phone/tableStore";
import { hasResults, isStorageFull, type SavedTable, savedTables } from "../../storage";
import { refreshProgress, type TableUpdate } from "../../table/session/tableProgress";
import { toPlayerResults } from "../model/result";
import { readSide } from "../model/sides";
import {
  loadRecordedRevisions,
  loadResult,
  saveRecordedRevision,
  saveResults,
} from "./resultStore";

const RECENT_TABLES = 8;

/** Cached by table and epoch. A log's first entry never changes. */
const firstEntries = new Map<string, Entry>();
let queue = Promise.resolve();

async function entryAt(id: string, token: string | undefined, revision: number): Promise<Entry> {
  const params = { path: { id }, query: { after: revision - 1, limit: 1 } };
  return (await unwrap(api(token).GET("/tables/{id}/log", { params }))).entries[0] as Entry;
}

async function sidesOf({ id, game, state }: TableUpdate, seats: string[], token?: string) {
  const { side } = MANIFESTS[game];
  if (!side) return [];
  const sides = seats.map((seat) => readSide(state, seat, side.field));
  if (!side.wasChosen) return sides;
  const history = await unwrap(
    api(token).GET("/tables/{id}/history", { params: { path: { id } } }),
  );
  const moves = history.moves.map(({ move }) => move);
  return seats.map((seat, index) =>
    side.wasChosen?.(state, moves, seat) ? sides[index] : undefined,
  );
}

async function recordResult(sighting: TableUpdate, token?: string): Promise<void> {
  const { key, game, revision, state, score } = sighting;
  const entry = (index: number) => entryAt(sighting.id, token, index);
  if (!score && !hasResults.peek()) return;
  if (revision === 0) return saveRecordedRevision(key, score && revision);

  // A transfer or an import changes a table's id, so a game is identified by its first entry.
  const table = `${sighting.id} ${sighting.epoch}`;
  const first = firstEntries.get(table) ?? (await entry(1));
  firstEntries.set(table, first);
  const id = `${game} ${first.at} ${first.id}`;

  const old = await loadResult(id);
  if (!score && !old?.players.length) return saveRecordedRevision(key, null);
  const resultEntry = old?.entry;
  const continuesResult =
    resultEntry &&
    resultEntry.revision < revision &&
    (await entry(resultEntry.revision)).id === resultEntry.id;
  // An older copy of the table is unfinished too, but must not remove the result.
  if (!score && !continuesResult) return saveRecordedRevision(key, null);

  const last = await entry(revision);
  const seats = Object.keys(state.players).sort();
  const names = seats.map((seat) => state.players[seat]?.name ?? seat);
  const sides = score ? await sidesOf(sighting, seats, token) : [];
  const result = {
    id,
    game,
    began: Date.parse(first.at),
    players: score ? toPlayerResults(names, score, sides) : [],
    // The game may have continued at a host whose clock is behind.
    asOf: Math.max(Date.parse(last.at), (continuesResult && old?.asOf) || 0),
    entry: { revision, id: last.id },
  };
  await saveResults([result]);
  await saveRecordedRevision(key, score && revision);
}

/** Records in order. After a failure, the next call or `recordMissingResults` fills the gap. */
export function queueRecording(sighting: TableUpdate): void {
  const { token } = savedTables.peek()[sighting.key] ?? {};
  queue = queue
    .then(() => recordResult(sighting, token))
    .catch((error) => {
      if (error instanceof StorageRefused && sighting.score) isStorageFull.value = true;
    });
}

/**
 * Records the finished tables that have no result yet. `thorough` also checks the server's
 * unfinished tables, and its most recent ones, which may have been amended.
 */
export async function recordMissingResults({ thorough = false } = {}): Promise<void> {
  const recorded = await loadRecordedRevisions();
  const needsCheck = ([key, { glance }]: [string, SavedTable], index: number) =>
    thorough ? index < RECENT_TABLES || !recorded.has(key) : glance?.result && !recorded.has(key);
  const serverTables = Object.entries(savedTables.peek())
    .filter(([, { token, isGone, movedTo }]) => token !== THIS_PHONE && !isGone && !movedTo)
    .sort(([, a], [, b]) => b.opened - a.opened)
    .filter(needsCheck);
  // Filter first, because reading a table on this phone starts the rules, which is slow.
  const phoneTables = (await listHeads()).filter(
    ([key, { moved, revision, state }]) =>
      !moved &&
      key in savedTables.peek() &&
      recorded.get(key) !== revision &&
      (recorded.has(key) || JSON.parse(state).phase === "finished"),
  );
  // One host may be unreachable while the other works.
  await Promise.allSettled(
    [serverTables, phoneTables].map(async (tables) => {
      for (const [key] of tables) await refreshProgress(key, () => true);
    }),
  );
  await queue;
}
