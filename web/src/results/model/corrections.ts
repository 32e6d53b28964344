/** A user's corrections are stored beside a result, so that they outlast its amendments. */

import {
  DETAILS,
  type Details,
  type Patch,
  PLAYER_FIELDS,
  type PlayerDetails,
  type PlayerResult,
  type Result,
  type UserEdit,
} from "./result";

/** `index` is the player's place in the stored result, by which corrections find them. */
export type IndexedPlayer = PlayerResult & { index: number };
export type CorrectedResult = Omit<Result, "players"> & { players: IndexedPlayer[] };
export type Corrections = Pick<UserEdit, "details" | "players" | "sides">;

export const NO_CORRECTIONS: Corrections = {
  details: undefined,
  players: undefined,
  sides: undefined,
};

function applyPatch<T extends object>(value: T, patch: object = {}): T {
  const fields = Object.entries(patch).map(([key, field]) => [key, field ?? undefined]);
  return { ...value, ...Object.fromEntries(fields) };
}

function findPatch<T>(old: Partial<T>, next: T, keys: readonly (keyof T)[]): Patch<T> | undefined {
  const changed = keys.filter((key) => JSON.stringify(old[key]) !== JSON.stringify(next[key]));
  if (changed.length === 0) return undefined;
  return Object.fromEntries(changed.map((key) => [key, next[key] ?? null])) as Patch<T>;
}

function correctPlayers({ players, say }: Result): IndexedPlayer[] {
  const indexes = new Set([...players.keys(), ...Object.keys(say?.players ?? {}).map(Number)]);
  return [...indexes].flatMap((index) => {
    const [stored, patch, side] = [players[index], say?.players?.[index], say?.sides?.[index]];
    if (patch === null) return [];
    const player = applyPatch({ name: "", won: false, ...stored, index }, patch);
    // The parts would no longer add up to a corrected total.
    if (player.total !== stored?.total) player.parts = undefined;
    if (side !== undefined) player.side = side ?? undefined;
    return player;
  });
}

export function applyCorrections(result: Result): CorrectedResult {
  return { ...applyPatch(result, result.say?.details), players: correctPlayers(result) };
}

/** Only the differences are kept, so that an amendment still changes every other field. */
export function findCorrections(
  stored: Result,
  wanted: Details & { players: IndexedPlayer[] },
): Corrections {
  const players: Corrections["players"] = {};
  const sides: Corrections["sides"] = {};
  for (const index of stored.players.keys()) {
    if (!wanted.players.some((player) => player.index === index)) players[index] = null;
  }
  for (const player of wanted.players) {
    const old = stored.players[player.index];
    const patch = findPatch<PlayerDetails>(old ?? {}, player, PLAYER_FIELDS);
    if (patch) players[player.index] = patch;
    if (player.side?.id !== old?.side?.id) sides[player.index] = player.side ?? null;
  }
  return { details: findPatch<Details>(stored, wanted, DETAILS), players, sides };
}

export function hasCorrections({ say }: Result): boolean {
  return Object.keys({ ...say?.details, ...say?.players, ...say?.sides }).length > 0;
}
