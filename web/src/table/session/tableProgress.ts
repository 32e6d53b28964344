/** Records each table's progress, for the list of tables and the results. */

import { api, Rejected, unwrap } from "../../api/client";
import type { Schemas, Score } from "../../api/types";
import { MANIFESTS } from "../../games/manifests";
import { savedTables, type TableProgress, tableIdOf, updateSavedTable } from "../../storage";
import { valueAt } from "../model/changes";

/** `key` is the table's key in `savedTables`. `score` is null until the game is over. */
export type TableUpdate = Schemas["TableView"] & { key: string; score: Score | null };

const listeners: ((update: TableUpdate) => void)[] = [];

export function onTableUpdate(listener: (update: TableUpdate) => void): void {
  listeners.push(listener);
}

function progressOf({ game, state, score }: TableUpdate): TableProgress {
  const seats = Object.keys(state.players).sort();
  const result = score && {
    totals: seats.map((seat) => score.scores[seat]?.total ?? 0),
    winners: score.winners.map((seat) => seats.indexOf(seat)),
  };
  return { round: valueAt(state, MANIFESTS[game].roundField) as number, ...(result && { result }) };
}

/** Records a view of a table, unless a newer one arrives while its score is loading. */
export async function recordProgress(
  key: string,
  view: Schemas["TableView"],
  isNewest = () => true,
): Promise<void> {
  const request = () =>
    api(savedTables.peek()[key]?.token).GET("/tables/{id}/score", {
      params: { path: { id: view.id } },
    });
  const score = view.state.phase === "finished" ? await unwrap(request()) : null;
  if (score?.final === false || !isNewest() || !(key in savedTables.peek())) return;
  const update = { ...view, key, score };
  updateSavedTable(key, {
    game: view.game,
    names: Object.values(view.state.players).map(({ name }) => name),
    glance: progressOf(update),
    isCreators: view.device === "d1",
    isGone: undefined,
    isClosed: view.epoch === "moved" || undefined,
  });
  for (const listener of listeners) listener(update);
}

/** For a table that is not open, where play may have continued without this phone. */
export async function refreshProgress(key: string, isWanted: () => boolean): Promise<void> {
  const params = { path: { id: tableIdOf(key) } };
  try {
    const request = api(savedTables.peek()[key]?.token).GET("/tables/{id}", { params });
    await recordProgress(key, await unwrap(request), isWanted);
  } catch (error) {
    if (!(error instanceof Rejected)) throw error;
    if (error.problem.status === 404) updateSavedTable(key, { isGone: true });
  }
}
