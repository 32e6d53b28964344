/** A table's ending becomes a result, and the result follows the table from then on. */

import { answer, api } from "../../api/client";
import { THIS_PHONE } from "../../api/transport";
import type { Entry } from "../../api/types";
import { StorageRefused } from "../../phone/database";
import { heads } from "../../phone/tableStore";
import { hasResults, isStorageFull, type SavedTable, savedTables } from "../../storage";
import { lookIn, type Sighting } from "../../table/session/sightings";
import { isKaijuNamed, sideAt } from "../model/games";
import { finishers } from "../model/result";
import { endingsRead, keepResults, markRead, resultOf } from "./ledger";

const LATEST = 8;

/** By table and epoch. A log only grows, so its first entry is asked for once. */
const openings = new Map<string, Entry>();
let noting = Promise.resolve();

async function entryAt(id: string, token: string | undefined, revision: number): Promise<Entry> {
  const params = { path: { id }, query: { after: revision - 1, limit: 1 } };
  return (await answer(api(token).GET("/tables/{id}/log", { params }))).entries[0] as Entry;
}

async function sidesOf({ id, game, state }: Sighting, seats: string[], token?: string) {
  if (game !== "godzilla") return seats.map((seat) => sideAt(game, state, seat));
  const history = await answer(
    api(token).GET("/tables/{id}/history", { params: { path: { id } } }),
  );
  const moves = history.moves.map(({ move }) => move);
  return seats.map((seat) =>
    isKaijuNamed(state, moves, seat) ? sideAt(game, state, seat) : undefined,
  );
}

async function note(sighting: Sighting, token?: string): Promise<void> {
  const { key, game, revision, state, score } = sighting;
  const entry = (at: number) => entryAt(sighting.id, token, at);
  if (!score && !hasResults.peek()) return;
  if (revision === 0) return markRead(key, score && revision);

  // A table gets a new id when it is transferred or is imported. Its first entry stays as it was.
  const table = `${sighting.id} ${sighting.epoch}`;
  const first = openings.get(table) ?? (await entry(1));
  openings.set(table, first);
  const id = `${game} ${first.at} ${first.id}`;

  const old = await resultOf(id);
  if (!score && !old?.players.length) return markRead(key, null);
  const noted = old?.entry;
  const goesOn =
    noted && noted.revision < revision && (await entry(noted.revision)).id === noted.id;
  // A copy that was saved before the end has not undone it.
  if (!score && !goesOn) return markRead(key, null);

  const last = await entry(revision);
  const seats = Object.keys(state.players).sort();
  const names = seats.map((seat) => state.players[seat]?.name ?? seat);
  const sides = score ? await sidesOf(sighting, seats, token) : [];
  const result = {
    id,
    game,
    began: Date.parse(first.at),
    players: score ? finishers(names, score, sides) : [],
    // The game may have gone on at a host whose clock is behind.
    asOf: Math.max(Date.parse(last.at), (goesOn && old?.asOf) || 0),
    entry: { revision, id: last.id },
  };
  await keepResults([result]);
  await markRead(key, score && revision);
}

/** One at a time, and in order. One that fails is made up for by the next, or by `catchUp`. */
export function noteSighting(sighting: Sighting): void {
  const { token } = savedTables.peek()[sighting.key] ?? {};
  noting = noting
    .then(() => note(sighting, token))
    .catch((error) => {
      if (error instanceof StorageRefused && sighting.score) isStorageFull.value = true;
    });
}

/**
 * Reads the endings that this phone knows of and has no result for. To be `thorough` is also to ask
 * after served tables that were still running, and the latest, which may have been amended.
 */
export async function catchUp({ thorough = false } = {}): Promise<void> {
  const read = await endingsRead();
  const isDue = ([key, { glance }]: [string, SavedTable], at: number) =>
    thorough ? at < LATEST || !read.has(key) : glance?.result && !read.has(key);
  const served = Object.entries(savedTables.peek())
    .filter(([, { token, isGone, movedTo }]) => token !== THIS_PHONE && !isGone && !movedTo)
    .sort(([, a], [, b]) => b.opened - a.opened)
    .filter(isDue);
  // Only these are worth starting the rules for.
  const own = (await heads()).filter(
    ([key, { moved, revision, state }]) =>
      !moved &&
      key in savedTables.peek() &&
      read.get(key) !== revision &&
      (read.has(key) || JSON.parse(state).phase === "finished"),
  );
  // Either host may be out of reach while the other is not.
  await Promise.allSettled(
    [served, own].map(async (tables) => {
      for (const [key] of tables) await lookIn(key, () => true);
    }),
  );
  await noting;
}
