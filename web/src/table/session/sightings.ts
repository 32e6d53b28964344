/** Records each table's progress, for the list of tables and the results. */

import { answer, api, Rejected } from "../../api/client";
import type { Schemas, Score } from "../../api/types";
import { MANIFESTS } from "../../games/manifests";
import { savedTables, type TableProgress, tableIdOf, updateSavedTable } from "../../storage";
import { valueAt } from "../model/changes";

/** `key` is the table's key in `savedTables`. `score` is null until the game is over. */
export type Sighting = Schemas["TableView"] & { key: string; score: Score | null };

const listeners: ((sighting: Sighting) => void)[] = [];

export function onSighting(listener: (sighting: Sighting) => void): void {
  listeners.push(listener);
}

function glanceAt({ game, state, score }: Sighting): TableProgress {
  const seats = Object.keys(state.players).sort();
  const result = score && {
    totals: seats.map((seat) => score.scores[seat]?.total ?? 0),
    winners: score.winners.map((seat) => seats.indexOf(seat)),
  };
  return { round: valueAt(state, MANIFESTS[game].roundField) as number, ...(result && { result }) };
}

/** Records a view of a table, unless a newer one arrives while its score is loading. */
export async function sight(
  key: string,
  view: Schemas["TableView"],
  isNewest = () => true,
): Promise<void> {
  const asking = () =>
    api(savedTables.peek()[key]?.token).GET("/tables/{id}/score", {
      params: { path: { id: view.id } },
    });
  const score = view.state.phase === "finished" ? await answer(asking()) : null;
  if (score?.final === false || !isNewest() || !(key in savedTables.peek())) return;
  const sighting = { ...view, key, score };
  updateSavedTable(key, {
    game: view.game,
    names: Object.values(view.state.players).map(({ name }) => name),
    glance: glanceAt(sighting),
    isCreators: view.device === "d1",
    isGone: undefined,
    isClosed: view.epoch === "moved" || undefined,
  });
  for (const listener of listeners) listener(sighting);
}

/** For a table that is not open, where play may have continued without this phone. */
export async function lookIn(key: string, isWanted: () => boolean): Promise<void> {
  const params = { path: { id: tableIdOf(key) } };
  try {
    const asking = api(savedTables.peek()[key]?.token).GET("/tables/{id}", { params });
    await sight(key, await answer(asking), isWanted);
  } catch (error) {
    if (!(error instanceof Rejected)) throw error;
    if (error.problem.status === 404) updateSavedTable(key, { isGone: true });
  }
}
