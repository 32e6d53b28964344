/** Records a result when a table finishes, and updates it when the table changes. */

import { api, unwrap } from "../../api/client";
import { THIS_PHONE } from "../../api/transport";
import type { Entry, Score } from "../../api/types";
import { StorageRefused } from "../../phone/database";
import { listHeads } from "../../phone/tableStore";
import { hasResults, isStorageFull, type SavedTable, savedTables } from "../../storage";
import { loadSides, readSetupAndRounds } from "../../table/score/playDetails";
import { refreshProgress, type TableUpdate } from "../../table/session/tableProgress";
import { toPlayerResults } from "../model/toPlayerResults";
import {
  listTablesWithoutDetails,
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

/** The fields that a result has only while its table is finished. */
async function loadPlay({ id, game, state }: TableUpdate, score: Score, token?: string) {
  const request = { params: { path: { id } } };
  const loadHistory = async () =>
    (await unwrap(api(token).GET("/tables/{id}/history", request))).moves;
  const [sides, time] = await Promise.all([
    loadSides(game, state, loadHistory),
    unwrap(api(token).GET("/tables/{id}/time", request)),
  ]);
  const seats = Object.keys(state.players).sort();
  const names = seats.map((seat) => state.players[seat]?.name ?? seat);
  return {
    ...readSetupAndRounds(game, state),
    seconds: time.total || undefined,
    players: toPlayerResults(game, names, score, sides),
  };
}

async function recordResult(update: TableUpdate, token?: string): Promise<void> {
  const { key, game, revision, score } = update;
  const entry = (index: number) => entryAt(update.id, token, index);
  if (!score && !hasResults.peek()) return;
  if (revision === 0) return saveRecordedRevision(key, score && revision);

  // A transfer or an import changes a table's id, so a game is identified by its first entry.
  const table = `${update.id} ${update.epoch}`;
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
  const keepsTime = continuesResult || resultEntry?.id === last.id;
  const result = {
    id,
    game,
    began: Date.parse(first.at),
    ...(score ? await loadPlay(update, score, token) : { players: [] }),
    // The game may have continued at a host whose clock is behind.
    asOf: Math.max(Date.parse(last.at), (keepsTime && old?.asOf) || 0),
    entry: { revision, id: last.id },
  };
  await saveResults([result]);
  await saveRecordedRevision(key, score && revision);
}

/** Records in order. After a failure, the next call or `recordMissingResults` fills the gap. */
export function queueRecording(update: TableUpdate): void {
  const { token } = savedTables.peek()[update.key] ?? {};
  queue = queue
    .then(() => recordResult(update, token))
    .catch((error) => {
      if (error instanceof StorageRefused && update.score) isStorageFull.value = true;
    });
}

/**
 * Records the finished tables that have no result yet. `thorough` also checks the server's
 * unfinished tables, its most recent ones, which may have been amended, and any table whose result
 * an older release stored without details.
 */
export async function recordMissingResults({ thorough = false } = {}): Promise<void> {
  const recorded = await loadRecordedRevisions();
  const outdated = thorough ? await listTablesWithoutDetails() : [];
  const needsCheck = ([key, { glance }]: [string, SavedTable], index: number) =>
    thorough
      ? index < RECENT_TABLES || !recorded.has(key) || outdated.includes(key)
      : glance?.result && !recorded.has(key);
  const serverTables = Object.entries(savedTables.peek())
    .filter(([, { token, isGone, movedTo }]) => token !== THIS_PHONE && !isGone && !movedTo)
    .sort(([, a], [, b]) => b.opened - a.opened)
    .filter(needsCheck);
  // Filter first, because reading a table on this phone starts the rules, which is slow.
  const phoneTables = (await listHeads()).filter(
    ([key, { moved, revision, state }]) =>
      !moved &&
      key in savedTables.peek() &&
      (recorded.get(key) !== revision || outdated.includes(key)) &&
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
