/** What results need of each game. A table may end while its game's screens are not loaded. */

import type { GameId, StandingMove, State } from "../../api/types";
import { valueAt } from "../../table/model/changes";
import type { Side } from "./result";

/** The field of a player's state that says what they play as. */
export const SIDE = {
  mars: "corporation",
  guardians: "guardian",
  insecta: "researcher",
  godzilla: "kaiju",
} as const satisfies Record<GameId, string>;

export function hasPoints(game: GameId): boolean {
  return game !== "guardians";
}

/**
 * A Godzilla table that starts with counters never asks who plays which kaiju, and deals them out
 * in order. There, only a correction names one.
 */
export function isKaijuNamed(state: State, moves: StandingMove["move"][], seat: string): boolean {
  const firstSwitch = moves.find((move) => move.type === "set_tracking");
  const beganInFull = firstSwitch ? firstSwitch.tracking !== "full" : state.tracking === "full";
  const edits = moves.flatMap((move) => (move.type === "adjust" ? move.edits : []));
  return beganInFull || edits.some(({ key }) => key === `players.${seat}.kaiju`);
}

export function sideAt(game: GameId, state: State, seat: string): Side | undefined {
  const id = valueAt(state, `players.${seat}.${SIDE[game]}`) as string | null | undefined;
  if (!id) return undefined;
  const typed = valueAt(state, `players.${seat}.cards.${id}.face.name`);
  return { id, name: (typed ?? valueAt(state, `box.cards.${id}.name`)) as string | undefined };
}
